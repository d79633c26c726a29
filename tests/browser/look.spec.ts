// The clean frame against colours measured on photographs of dark brown eyes.
import { chromium } from '@playwright/test';
import { chromiumPath, hasMesa, MESA } from '../browsers.js';
import { arc, inMillimetres, largestStep, lch, mean, percentile, spaced } from './measure.js';
import { expect, still, stillTest as test } from './support.js';

const LIMBUS_MM = [5.85, 5.3];
const viewport = { width: 640, height: 400 };
test.use({ viewport });

function expectBetween(name: string, value: number, low: number, high: number) {
  expect.soft(value, name).toBeGreaterThanOrEqual(low);
  expect.soft(value, name).toBeLessThanOrEqual(high);
}

function medianOf(colours: number[][]) {
  return lch(
    [0, 1, 2].map((channel) =>
      percentile(
        colours.map((rgb) => rgb[channel]),
        0.5,
      ),
    ),
  );
}

test('iris, pupil, sclera, limbus and skin have a photograph’s colours', async ({ page }) => {
  const at = inMillimetres(await still(page, { medium: 0, pupil: 4 }), 16, [-0.9, -0.2]);
  const ring = (share: number, from: number, to: number) =>
    arc(
      at,
      LIMBUS_MM.map((radius) => radius * share),
      from,
      to,
      120,
    );
  const patch = (x: number, y: number, half: number) =>
    spaced(-half, half, 15).flatMap((dx) =>
      spaced(-half, half, 15).map((dy) => at(x + dx, y + dy)),
    );

  const iris = medianOf(spaced(0.45, 0.88, 12).flatMap((share) => ring(share, -215, 35)));
  expectBetween('iris L*', iris.lightness, 14, 22);
  expectBetween('iris chroma', iris.chroma, 12, 24);
  expectBetween('iris hue', iris.hue, 34, 44);

  expectBetween('pupil L*', medianOf(patch(0, 0, 1.4)).lightness, 1, 5);

  const lit = medianOf(patch(7.6, -1.4, 0.9));
  expectBetween('lit sclera L*', lit.lightness, 70, 80);
  expectBetween('lit sclera chroma', lit.chroma, 5, 7);
  expectBetween('shaded sclera L*', medianOf(patch(-8.6, -0.6, 0.9)).lightness, 36, 60);

  const skin = medianOf([patch(4, 10, 2), patch(-6, -10.5, 2), patch(-12, 8, 2)].flat());
  expectBetween('skin chroma', skin.chroma, 26, 35);
  expectBetween('skin hue', skin.hue, 44, 63);

  const shares = [0.8, 0.9, 0.95, 1, 1.05, 1.1, 1.2];
  const ramp = shares.map((share) => mean(ring(share, -25, 0).map((rgb) => lch(rgb).lightness)));
  [9, 11, 18, 40, 59, 68, 72].forEach((photographed, index) => {
    expectBetween(`limbus at ${shares[index]}`, ramp[index], photographed - 8, photographed + 8);
    expectBetween(
      `dip at ${shares[index]}`,
      Math.max(...ramp.slice(0, index + 1)) - ramp[index],
      0,
      3,
    );
  });
});

test('the collarette stands out from the zone inside it, wherever the lids show it', async ({
  page,
}) => {
  const image = await still(page, { medium: 0, view: 'iris', pupil: 4, lightAz: 0, lightEl: 0 });
  const at = inMillimetres(image, viewport.height / 14);
  // It lies 34% of the way from the pupil to the root, and the cornea magnifies it 1.13 times.
  const collaretteMm = 1.13 * (2 + 0.34 * (LIMBUS_MM[0] - 2));
  for (let from = 120; from < 420; from += 60) {
    const [inside, outside] = [-0.3, 0.3].map((offMm) => {
      const radii = [collaretteMm + offMm, collaretteMm + offMm];
      return mean(arc(at, radii, from, from + 60, 60).map((rgb) => lch(rgb).lightness));
    });
    expect.soft(outside / inside, `from ${from}°`).toBeGreaterThan(1.15);
  }
});

test('lid shadows follow the light, from above and from below', async ({ page }) => {
  const topOverBottom = async (lightEl: number) => {
    const at = inMillimetres(
      await still(page, { medium: 0, lightEl, lightSize: 10 }),
      16,
      [-0.9, -0.2],
    );
    return lch(at(-6.8, 1.2)).lightness - lch(at(-6.8, -2.9)).lightness;
  };
  expect(await topOverBottom(45)).toBeLessThan(-20);
  expect(await topOverBottom(-55)).toBeGreaterThan(5);
});

test('the tear line glints on the side of the light', async ({ page }) => {
  // Under the pupil the line crosses the dark iris, so its blue is all reflection.
  const rightOverLeft = async (lightAz: number) => {
    const image = await still(page, { medium: 0, lightAz, lightEl: 20, lightSize: 30 });
    const at = inMillimetres(image, 36, [-0.9, -0.2]);
    const brightest = (x: number) => Math.max(...spaced(-5.2, -4.9, 12).map((y) => at(x, y)[2]));
    return mean(spaced(0.3, 1.5, 30).map((x) => brightest(x) - brightest(-x)));
  };
  await page.setViewportSize({ width: 1440, height: 900 });
  expect(await rightOverLeft(35)).toBeGreaterThan(5);
  expect(await rightOverLeft(-35)).toBeLessThan(-5);
});

test('the white glints on the side of the light', async ({ page }) => {
  // A glint is a small spot far brighter than the white round it.
  const glints = async (lightAz: number) => {
    const image = await still(page, { medium: 0, lightAz, lightEl: 5, lightSize: 30 });
    const at = inMillimetres(image, 16, [-0.9, -0.2]);
    return [-1, 1].map((side) => {
      const spots = spaced(6.4, 8, 25).flatMap((x) =>
        spaced(-1, 1.2, 35).map((y) => {
          const [below, here, above] = [-0.6, 0, 0.6].map((dy) => at(side * x, y + dy)[2]);
          return here - Math.max(below, above);
        }),
      );
      return Math.max(...spots) > 25;
    });
  };
  expect(await glints(50)).toEqual([false, true]);
  expect(await glints(-50)).toEqual([true, false]);
});

test('the caruncle is flesh, and glints under a light from either side', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const lightAz of [-25, 25]) {
    const image = await still(page, { medium: 0, lightAz, lightEl: 10, lightSize: 30 });
    const at = inMillimetres(image, 36, [-0.9, -0.2]);
    const tissue = spaced(-13.8, -12, 60).flatMap((x) =>
      spaced(-2.6, -1.4, 40).map((y) => at(x, y)),
    );
    const { chroma, hue, lightness } = medianOf(tissue);
    expect(chroma).toBeGreaterThan(15);
    expectBetween('caruncle hue', hue, 10, 44);
    const glinting = tissue.filter((rgb) => lch(rgb).lightness > lightness + 20);
    expectBetween(`share that glints at ${lightAz}°`, glinting.length / tissue.length, 0.003, 0.2);
  }
});

test('no crack opens in the inner corner as the lids follow the gaze', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const pitch of [-11, 8]) {
    const at = inMillimetres(await still(page, { medium: 0, pitch }), 36, [-0.9, -0.2]);
    const reds = spaced(-14.5, -13.9, 44).flatMap((x) =>
      spaced(-2.2, -1.6, 44).map((y) => at(x, y)[0]),
    );
    expect(Math.min(...reds), `at ${pitch}°`).toBeGreaterThan(0.5 * percentile(reds, 0.5));
  }
});

test('a low light casts the lower lid’s shadow on the white without a seam', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const shot = await still(page, { medium: 0, lightEl: -45, lightAz: -30 });
  const at = inMillimetres(shot, 36, [-0.9, -0.2]);
  // Below the glint and beside the iris, where the light is interpolated over the longest triangles.
  const columns = spaced(-5.6, -4.4, 16).map((x) =>
    mean(spaced(-4.1, -3.6, 18).map((y) => at(x, y)[1])),
  );
  expect(largestStep(columns)).toBeLessThan(0.15 * mean(columns));
});

test('the shut lid meets the still face without a step', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const clay = async (blink: number) =>
    inMillimetres(await still(page, { medium: 0, view: 'clay', blink }), 36, [-0.9, -0.2]);
  const [open, shut] = [await clay(0), await clay(1)];
  // Beyond the corner's lashes, what a blink changes must die away gradually.
  for (const height of [0, -2.5]) {
    const changes = spaced(15, 18, 16).map((x) =>
      mean(spaced(height - 1, height + 1, 60).map((y) => shut(x, y)[1] - open(x, y)[1])),
    );
    expect(largestStep(changes), `at ${height} mm`).toBeLessThan(2);
  }
});

test('the crease follows the lid down', async ({ page }) => {
  const creaseMm = async (blink: number) => {
    const at = inMillimetres(await still(page, { medium: 0, blink }), 16, [-0.9, -0.2]);
    const heights = spaced(4.5, 8.2, 60);
    const tones = heights.map((y) => mean(spaced(-1.5, 1.5, 40).map((x) => at(x, y)[1])));
    return heights[tones.indexOf(Math.min(...tones))];
  };
  const [early, late] = [await creaseMm(0.3), await creaseMm(0.7)];
  expect(early - late).toBeGreaterThan(1);
});

test('the fringe of lashes thickens gradually as the lid shuts', async ({ page }) => {
  const tones: number[] = [];
  for (let percent = 78; percent <= 100; percent += 2) {
    const image = await still(page, { medium: 0, view: 'clay', blink: percent / 100 });
    const at = inMillimetres(image, 16, [-0.9, -0.2]);
    tones.push(mean(spaced(-9, 0, 90).flatMap((x) => spaced(-9, -3, 60).map((y) => at(x, y)[1]))));
  }
  expect(largestStep(tones)).toBeLessThan(0.2 * (tones[0] - tones.at(-1)!));
});

test('the lower lid and its longest lashes do not jump as a blink starts', async ({ page }) => {
  const lowerLid = async (blink: number) => {
    const image = await still(page, { medium: 0, view: 'clay', lashes: 1, blink });
    const at = inMillimetres(image, 16, [-0.9, -0.2]);
    return spaced(-12, 15, 216).flatMap((x) => spaced(-11.5, -5.6, 48).map((y) => at(x, y)[1]));
  };
  const [open, starting] = [await lowerLid(0), await lowerLid(0.001)];
  const jumps = open.filter((green, index) => Math.abs(green - starting[index]) > 20);
  expect(jumps.length / open.length).toBeLessThan(0.005);
});

test('the shut lids meet without a cut edge', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const image = await still(page, { medium: 0, view: 'clay', blink: 1, lashes: 0 });
  const at = inMillimetres(image, 36, [-0.9, -0.2]);
  // Between the tear lake and the first lashes. The seam is a valley, with no cliff beside its floor.
  const steps = spaced(-12.4, -11.4, 12).map((x) => {
    const tones = spaced(-3, -1.5, 55).map((y) => at(x, y)[1]);
    const darkest = Math.min(...tones);
    const seam = tones.lastIndexOf(darkest);
    return Math.max(tones[seam - 1], tones[seam + 1]) - darkest;
  });
  expect(mean(steps)).toBeLessThan(5);
});

test('lashes darken even the deepest skin', async ({ page }) => {
  // Long lashes cover skin that short ones leave bare.
  const below = async (lashes: number) => {
    const at = inMillimetres(await still(page, { medium: 0, skin: 1, lashes }), 16, [-0.9, -0.2]);
    return spaced(-8, 8, 200).flatMap((x) => spaced(-10, -8.6, 20).map((y) => at(x, y)[0]));
  };
  const [short, long] = [await below(0), await below(1)];
  const changes = long.map((red, index) => red - short[index]);
  expect(percentile(changes, 0.02)).toBeLessThan(-5);
  expect(percentile(changes, 0.98)).toBeLessThan(5);
});

test('a wide frame shows the side of the nose and the edge of the face', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 400 });
  const tones = async (lightAz: number) => {
    const image = await still(page, { medium: 0, view: 'clay', lightAz, lightEl: 15 });
    const at = inMillimetres(image, 16, [-0.9, -0.2]);
    return (x: number, y: number) => mean(spaced(-1, 1, 30).map((dy) => at(x, y + dy)[1]));
  };
  const [fromNose, fromTemple] = [await tones(-30), await tones(35)];
  expect(fromNose(-29.5, -3), 'ridge').toBeGreaterThan(2 * fromNose(-22, -3));
  expect(fromTemple(-26, -3), 'ridge').toBeGreaterThan(1.5 * fromTemple(-30.5, -3));
  expect(fromTemple(25.5, -11), 'cheekbone').toBeGreaterThan(2 * fromTemple(25.5, 2));
  expect(fromTemple(28.5, 2), 'beyond the face').toBeLessThan(8);
});

test('the skin falls out of focus toward the edges of the frame', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const at = inMillimetres(await still(page, { medium: 0, view: 'clay' }), 36, [-0.9, -0.2]);
  // Neighbouring rows differ by the relief that is resolved.
  const detail = (x: number, y: number) => {
    const step = (dx: number, dy: number) => at(x + dx, y + dy)[1] - at(x + dx, y + dy + 0.06)[1];
    const offsets = spaced(-0.8, 0.8, 30);
    return mean(offsets.flatMap((dx) => offsets.map((dy) => Math.abs(step(dx, dy)))));
  };
  const sharp = detail(2, -8.8);
  for (const x of [-19.5, 18]) expect(detail(x, -11.5), `at ${x} mm`).toBeLessThan(0.6 * sharp);
});

test('the lens stops down under a medium, which keeps the brow’s hairs', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  // Contrast across a hair's width, in the frame's corner. 2026 has the clean frame's light and pixels.
  const hairiness = async (medium: number) => {
    const at = inMillimetres(await still(page, { era: 2026, medium }), 36, [-0.9, -0.2]);
    const pairs = spaced(13, 18, 80).flatMap((x) =>
      spaced(11, 12, 12).map((y) => [at(x, y)[1], at(x, y + 0.1)[1]]),
    );
    return mean(pairs.map(([one, other]) => Math.abs(one - other))) / mean(pairs.flat());
  };
  expect(await hairiness(1)).toBeGreaterThan(3 * (await hairiness(0)));
});

// Undefined arithmetic gives NaN on Mesa and something harmless on SwiftShader, so they would differ.
test('Mesa draws what SwiftShader does at the extremes of gaze, pupil and blink', async ({
  page,
  baseURL,
}) => {
  test.skip(!hasMesa && !process.env.CI, 'Mesa is not installed');
  await using browser = await chromium.launch({ executablePath: chromiumPath, args: MESA });
  const mesa = await browser.newPage({ baseURL, viewport });
  const poses: Record<string, number>[] = [
    { pupil: 1 },
    { pupil: 11, yaw: 20 },
    { pupil: 9, yaw: -45, pitch: 25 },
    { pupil: 1.5, yaw: 45, pitch: -25, wobble: 0.25 },
    { blink: 0.6, pitch: -11, lightAz: 90, lightSize: 90 },
    { blink: 1, lightAz: 0, lightEl: -90 },
    { enter: 0.55, flash: 1, lids: 1 },
  ];
  for (const pose of poses) {
    const [one, other] = await Promise.all(
      [page, mesa].map((each) => still(each, { medium: 0, ...pose })),
    );
    const lost = one.data.filter((byte, at) => at % 4 === 0 && byte > 30 && other.data[at] < 4);
    const apart = one.data.filter(
      (byte, at) => at % 4 === 0 && Math.abs(byte - other.data[at]) > 40,
    );
    expect(lost.length, `black pixels at ${JSON.stringify(pose)}`).toBe(0);
    expect(apart.length / (one.width * one.height), JSON.stringify(pose)).toBeLessThan(0.001);
  }
});
