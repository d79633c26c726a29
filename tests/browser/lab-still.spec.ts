import type { PNG } from 'pngjs';
import { LAB_SCHEMA } from '../../src/lab/schema.js';
import { FLAT_SCHEMA } from '../../src/lib/flat/schema.js';
import { expect, pixel, still, test } from './support.js';

test.use({ viewport: { width: 320, height: 240 } });

/** How many pixels differ by enough to see. */
function changed(a: PNG, b: PNG) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((c) => Math.abs(a.data[at + c] - b.data[at + c]) > 6)) count++;
  }
  return count;
}

const CLEAN = { medium: 0 };
const IRIS = { medium: 0, view: 'iris' };

/** A view in which an entry applies, where the clean face is not one. */
const APPLIES_IN = {
  ...Object.fromEntries(
    Object.keys(FLAT_SCHEMA).map((name) => [name, { renderer: 'flat', yaw: 18, pitch: 8 }]),
  ),
  medium: { era: 1995 },
  reliefSteps: { ...IRIS, yaw: 35 },
  crypts: IRIS,
  furrows: IRIS,
  wobble: IRIS,
  hover: { era: 1995 },
  press: { era: 1995, hover: 1 },
  arrival: { era: 1995 },
  pointerX: { era: 2000 },
  pointerY: { era: 2000 },
  time: { era: 1981, hover: 1 },
  calm: { ...CLEAN, enter: 0.5 },
};

/** Every other choice, or the far end of the range, kept off round numbers where cycles repeat. */
function otherValues(parameter) {
  if (parameter.choices) return parameter.choices.filter((choice) => choice !== parameter.default);
  const { min, max } = parameter;
  return [max - parameter.default > parameter.default - min ? 0.9713 * max : min].map((value) =>
    parameter.step === 1 ? Math.round(value) : value,
  );
}

test('every entry of the schema changes the picture in a view where it applies', async ({
  page,
}) => {
  // These two stop the clock or hide the panel, and lab.spec.ts covers them.
  const entries = Object.entries(LAB_SCHEMA).filter(
    ([name]) => !['still', 'paused'].includes(name),
  );
  const baselines = new Map<string, PNG>();
  for (const [name, parameter] of entries) {
    const view = { ...(APPLIES_IN[name] ?? CLEAN) };
    // Any light parameter swaps the lights, which is not the change in question.
    if (name.startsWith('light')) view.lightSize = LAB_SCHEMA.lightSize.default;
    const key = JSON.stringify(view);
    if (!baselines.has(key)) baselines.set(key, await still(page, view));
    for (const value of otherValues(parameter)) {
      const picture = await still(page, { ...view, [name]: value });
      expect(await page.getByRole('alert').allTextContents()).toEqual([]);
      expect.soft(changed(baselines.get(key)!, picture), `${name}=${value}`).toBeGreaterThan(20);
    }
  }
});

test('a still gives identical pixels twice: after another, and on a fresh page', async ({
  page,
}) => {
  const view = { era: 1970, yaw: 9, seed: 12 };
  const first = await still(page, view);
  const other = await still(page, { era: 1970, yaw: -15, blink: 0.4 });
  expect(changed(first, other)).toBeGreaterThan(5000);
  expect((await still(page, view)).data.equals(first.data)).toBe(true);
  await page.reload();
  expect((await still(page, view)).data.equals(first.data)).toBe(true);
  await expect(page.getByRole('slider')).toHaveCount(0);
});

test.describe('at a fractional pixel ratio', () => {
  test.use({ viewport: { width: 320, height: 240 }, deviceScaleFactor: 1.25 });

  test('the canvas is in whole device pixels, so two colours stay two', async ({ page }) => {
    const image = await still(page, { era: 1981 });
    expect(await page.locator('canvas').evaluate((c: any) => [c.width, c.height])).toEqual([
      400, 300,
    ]);
    expect(new Set(new Uint32Array(new Uint8Array(image.data).buffer)).size).toBe(2);
  });
});

test.describe('the flat eye', () => {
  const flat = { renderer: 'flat', era: 1991, highlights: 0 };
  // In 1991 the white of the eye is the only pure white, and the pupil is black.
  const whites = (image: PNG) =>
    image.data.filter((byte, at) => at % 4 === 0 && byte === 255).length;

  test('shows its white when open, less when half shut, and none when shut', async ({ page }) => {
    const open = whites(await still(page, { ...flat, blink: 0 }));
    const half = whites(await still(page, { ...flat, blink: 0.5 }));
    expect(open).toBeGreaterThan(2000);
    expect(half / open).toBeGreaterThan(0.1);
    expect(half / open).toBeLessThan(0.7);
    expect(whites(await still(page, { ...flat, blink: 1 }))).toBe(0);
  });

  test('is framed as the traced eye is, on wide and tall screens', async ({ page }) => {
    for (const [width, height] of [
      [640, 270],
      [310, 670],
    ]) {
      await page.setViewportSize({ width, height });
      await still(page, flat);
      const iris = (await page.locator('[data-layer=outer-iris]').boundingBox())!;
      const pxPerMm = Math.min(width / 33, height / 25);
      expect(iris.width / pxPerMm).toBeCloseTo(11.7, 1);
      expect(iris.height / pxPerMm).toBeCloseTo(10.6, 1);
      expect((iris.x + iris.width / 2 - width / 2) / pxPerMm).toBeCloseTo(0.9, 1);
      expect((height / 2 - iris.y - iris.height / 2) / pxPerMm).toBeCloseTo(0.2, 1);
    }
  });

  test('ends Enter with the pupil filling the screen, wherever it was looking', async ({
    page,
  }) => {
    const image = await still(page, { ...flat, highlights: 3, enter: 0.8, yaw: -20, pitch: 6 });
    expect(pixel(image, 160, 120)).toEqual([0, 0, 0]);
    expect(image.data.filter((byte, at) => at % 4 < 3 && byte).length).toBe(0);
  });
});
