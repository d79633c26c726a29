import type { Page } from '@playwright/test';
import type { PNG } from 'pngjs';
import { correlation, mean } from './measure.js';
import { average, luma, upTo } from './pixels.js';
import { expect, pixel, still, test } from './support.js';

const [WIDTH, HEIGHT] = [1440, 900];
test.use({ viewport: { width: WIDTH, height: HEIGHT } });

// The frame is 25 mm high about (−0.9, −0.2), and the limbus stands 10.48 mm in front of the pivot.
const PX_PER_MM = HEIGHT / 25;
const RADIANS = Math.PI / 180;

function irisCentre({ yaw = 0, pitch = 0 }) {
  const x = 10.48 * Math.sin(yaw * RADIANS) * Math.cos(pitch * RADIANS);
  const y = 10.48 * Math.sin(pitch * RADIANS);
  return [WIDTH / 2 + (x + 0.9) * PX_PER_MM, HEIGHT / 2 - (y + 0.2) * PX_PER_MM];
}

/** The colours along a ray, one for each pixel of distance out to 7 mm, each the mean of four pixels. */
function ray(image: PNG, [x, y]: number[], degrees: number) {
  const [across, up] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  return upTo(7 * PX_PER_MM).map((px) => {
    const around = upTo(4).map((corner) =>
      pixel(image, x + across * px + (corner % 2) - 0.5, y - up * px + (corner >> 1) - 0.5),
    );
    return average(around);
  });
}

const where = <T>(items: T[], wanted: (item: T) => boolean) =>
  upTo(items.length).filter((index) => wanted(items[index]));

/** How many pixels of the rows from `top` down pass the test. */
function count({ data }: PNG, wanted: (r: number, g: number, b: number) => boolean, top = 0) {
  let found = 0;
  for (let at = 4 * WIDTH * top; at < data.length; at += 4) {
    if (wanted(data[at], data[at + 1], data[at + 2])) found++;
  }
  return found;
}

async function slidersReadFibres(page: Page) {
  // Of 64 sliders, those clear of the upper lid and the reflection.
  const wedges = upTo(42).map((step) => (28 + step) % 64);
  const isKnob = ([, g, b]: number[]) => g > 190 && b > 170;
  const dials = [];
  for (const seed of [7, 21]) {
    const dial = await still(page, { era: 2013, seed });
    const knobs = wedges.map((wedge) => {
      const along = ray(dial, irisCentre({}), ((wedge + 0.5) * 360) / 64);
      return mean(where(along.slice(0, 5.2 * PX_PER_MM), isKnob));
    });
    const map = await still(page, { medium: 0, view: 'colour', seed });
    // The inner part of the ciliary zone: 38% to 50% of the way from the pupil to the root.
    const tones = wedges.map((wedge) => {
      const at = (sample: number) =>
        pixel(map, ((wedge + (sample % 20) / 20) * WIDTH) / 64, HEIGHT * (0.5 + sample / 3200));
      return mean(upTo(400).map((sample) => luma(at(sample))));
    });
    expect(correlation(knobs, tones)).toBeGreaterThan(0.85);
    expect(Math.max(...knobs) - Math.min(...knobs)).toBeGreaterThan(PX_PER_MM);
    dials.push(knobs);
  }
  expect(correlation(dials[0], dials[1])).toBeLessThan(0.6);
}

const isSignal = ([r, g, b]: number[]) => g - b > 25 && g > r;
/** The panels and the calipers lie above this row. */
const BELOW_PANELS = 150;

async function fitsLieOnEdges(page: Page) {
  const poses = [
    { yaw: 0, pitch: 0, pupil: 3 },
    { yaw: 18, pitch: -4, pupil: 2 },
    { yaw: -14, pitch: 7, pupil: 6 },
    { yaw: 6, pitch: -10, pupil: 4.5 },
  ];
  for (const pose of poses) {
    // Wide lids and a small light show the most edge, and the red reflex marks the pupil exactly.
    const shared = { ...pose, era: 2026, lids: 1, lightSize: 6, lightEl: 10 };
    const fitted = await still(page, shared);
    const traced = await still(page, { ...shared, medium: 0, redReflex: 1 });
    const centre = irisCentre(pose);
    // The innermost line beyond the centre's cross is the pupil's fit, and the outermost the limbus's.
    const fits = (degrees: number) => {
      const lit = where(ray(fitted, centre, degrees), isSignal).filter((px) => px > 20);
      return [lit[0], lit.at(-1)!].map((end) => mean(lit.filter((px) => Math.abs(px - end) < 3)));
    };
    for (const degrees of [3, 25, 160, 183, 205, 245, 270, 295, 340]) {
      const edgePx = ray(traced, centre, degrees).findIndex(([red]) => red < 100) - 0.5;
      const miss = fits(degrees)[0] - edgePx;
      expect(Math.abs(miss), `pupil at ${degrees}°, yaw ${pose.yaw}`).toBeLessThan(2);
    }
    // The limbus is a ramp about 1 mm wide, whose edge is halfway from the iris's tone to the white's.
    const limbusMiss = (degrees: number) => {
      const fitPx = fits(degrees)[1];
      const first = Math.round(fitPx) - 16;
      const ramp = ray(traced, centre, degrees)
        .map(luma)
        .slice(first, first + 33);
      const half = (Math.min(...ramp) + Math.max(...ramp)) / 2;
      const last = ramp.findLastIndex((tone) => tone < half);
      return first + last + (half - ramp[last]) / (ramp[last + 1] - ramp[last]) - fitPx;
    };
    // Three rays a side, since one may run along a vessel or a reflection.
    for (const side of [3, 183]) {
      const miss = mean([side - 11, side - 5.5, side].map(limbusMiss));
      expect(Math.abs(miss), `limbus at ${side}°, yaw ${pose.yaw}`).toBeLessThan(2);
    }
  }
}

async function plateIsGreyAndLive(page: Page) {
  // The diameter that Navarro's cornea shows for each opening.
  for (const [pupil, apparentMm] of [
    [3, 3.3811],
    [6, 6.6557],
  ]) {
    const open = await still(page, { era: 2026, pupil });
    const [x] = irisCentre({});
    const barY = upTo(BELOW_PANELS).find((y) => isSignal(pixel(open, x, y)))!;
    const bar = upTo(400).filter((step) => isSignal(pixel(open, x - 200 + step, barY)));
    expect(Math.abs(bar.length - apparentMm * PX_PER_MM)).toBeLessThan(2);

    // Whatever is not grey is an instrument's line.
    expect(count(open, (r, g, b) => g < r || r < b)).toBe(0);
    expect(count(open, (_, g, b) => g !== b)).toBeLessThan(0.01 * WIDTH * HEIGHT);
    expect(count(open, (_, g, b) => g !== b, BELOW_PANELS)).toBeGreaterThan(1000);
  }
  const blinking = await still(page, { era: 2026, blink: 0.5 });
  expect(count(blinking, (r, g, b) => r !== g || g !== b, BELOW_PANELS)).toBe(0);
  expect(count(blinking, (grey) => grey > 100)).toBeGreaterThan(0.1 * WIDTH * HEIGHT);
}

// One page serves every step, so that the eye is baked once.
test('the interface and the tracker measure the real eye', async ({ page }) => {
  await test.step('2013: the sliders read the fibres, and a new seed gives a new dial', () =>
    slidersReadFibres(page));
  await test.step('2026: the fits lie within 2 px of the traced edges', () => fitsLieOnEdges(page));
  await test.step('2026: a grey plate, live calipers, and no tracking in a blink', () =>
    plateIsGreyAndLive(page));
});
