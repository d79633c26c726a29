import type { PNG } from 'pngjs';
import { mean } from './measure.js';
import {
  average,
  changed,
  luma,
  palette,
  region,
  saturation,
  sum,
  upTo,
  warmHue,
} from './pixels.js';
import { expect, pixel, still, stillTest, test } from './support.js';

const YEARS = [1970, 1981, 1991, 1995, 1997, 2000, 2003, 2009, 2013, 2026];
/** Moments that draw over the picture or fade it, in which a palette could slip. */
const MOMENTS: Record<string, number>[] = [
  {},
  { hover: 0.6, press: 0.6, arrival: 0.5, sceneScale: 0.3 },
  { enter: 0.2 },
  { enter: 0.5 },
];

const iris = (x: number, y: number) => y < -2 && Math.abs(Math.hypot(x, y) - 4) < 0.5;
const pupil = (x: number, y: number) => Math.hypot(x + 0.8, y - 0.6) < 0.3;
const sclera = (x: number, y: number) => Math.hypot(x - 7.5, y + 0.8) < 1;
const cheek = (x: number, y: number) => Math.hypot(x + 2, y + 9.5) < 1.5;

/** The picture's 2 px cells in 1997, from the bottom left, where its grid starts. */
const cell = (image: PNG, x: number, y: number) => pixel(image, 2 * x, image.height - 1 - 2 * y);

/** The share of DCT coefficients that are zero, in 8×8 blocks moved off the grid by `shift`. */
function zeroShare(image: PNG, shift: number) {
  const basis = (at: number, k: number) =>
    Math.cos(((2 * at + 1) * k * Math.PI) / 16) * (k ? 0.5 : Math.SQRT1_2 / 2);
  // Blocks across the lower lashes, where there is detail to lose.
  const zeros = upTo(48).flatMap((block) => {
    const [left, bottom] = [112 + 8 * (block % 16) + shift, 40 + 8 * (block >> 4) + shift];
    const samples = upTo(64).map((at) => luma(cell(image, left + (at % 8), bottom + (at >> 3))));
    return upTo(64).map((k) => {
      const terms = samples.map(
        (value, at) => value * basis(at % 8, k % 8) * basis(at >> 3, k >> 3),
      );
      return Number(Math.abs(sum(terms)) < 3);
    });
  });
  return mean(zeros);
}

stillTest('each medium is its mechanism', async ({ page }) => {
  await test.step('1970 is one green ramp, in lines that fatten with brightness', async () => {
    const image = await still(page, { era: 1970 });
    const byGreen = new Map<number, number[]>();
    for (const colour of palette(image)) {
      const first = byGreen.get(colour[1]) ?? colour;
      byGreen.set(colour[1], first);
      expect(colour[1]).toBe(Math.max(...colour));
      // Where green saturates, one level of it spans many of the others.
      if (colour[1] < 200) expect(Math.abs(luma(colour) - luma(first))).toBeLessThan(3);
    }
    const fill = (place: typeof cheek) => {
      const greens = region(image, place)
        .map(([, green]) => green)
        .sort((a, b) => a - b);
      return greens[greens.length >> 2] / greens[(greens.length * 7) >> 3];
    };
    expect(fill(sclera)).toBeGreaterThan(1.3 * fill(cheek));
  });

  await test.step('1981 has exactly two colours, and a press inverts the iris', async () => {
    for (const moment of MOMENTS) {
      expect(palette(await still(page, { era: 1981, ...moment }))).toHaveLength(2);
    }
    const ink = async (press: number) =>
      region(await still(page, { era: 1981, hover: 1, press }), iris).map(([r]) => r < 128);
    expect(await ink(1)).toEqual((await ink(0)).map((inked) => !inked));
  });

  await test.step('1991 has exactly four greys', async () => {
    const greys = [0, 85, 170, 255].map((level) => [level, level, level]);
    expect(new Set(palette(await still(page, { era: 1991 })))).toEqual(new Set(greys));
    for (const moment of MOMENTS.slice(1)) {
      const used = palette(await still(page, { era: 1991, ...moment }));
      expect(greys).toEqual(expect.arrayContaining(used));
    }
  });

  await test.step('1995 is web-safe, with at least two browns in the iris', async () => {
    for (const moment of MOMENTS) {
      const levels = palette(await still(page, { era: 1995, ...moment })).flat();
      expect(levels.filter((level) => level % 51)).toEqual([]);
    }
    const colours = region(await still(page, { era: 1995, pupil: 5.3 }), iris);
    const share = (brown: string) =>
      mean(colours.map((colour) => Number(String(colour) === brown)));
    const browns = ['51,0,0', '102,51,0', '102,51,51', '153,102,51'];
    expect(browns.filter((brown) => share(brown) > 0.05).length).toBeGreaterThanOrEqual(2);
  });

  await test.step('1997 is a quantised 8×8 DCT with chroma at half resolution', async () => {
    const image = await still(page, { era: 1997 });
    expect(1 - zeroShare(image, 4)).toBeGreaterThan(2 * (1 - zeroShare(image, 0)));

    // Between neighbours in one chroma sample only luma changes; between samples chroma does too.
    // Taken across the lower lid’s margin, where the colour varies most.
    const changes = (phase: number, dx: number, dy: number) =>
      upTo(60 * 12).flatMap((at) => {
        const [x, y] = [100 + 2 * (at % 60) + phase, 54 + 2 * Math.floor(at / 60) + phase];
        const [a, b] = [cell(image, x, y), cell(image, x + dx, y + dy)];
        const clipped = [...a, ...b].some((level) => level % 255 === 0);
        // Rounding alone moves the difference by one level.
        return clipped ? [] : Number(Math.abs(a[0] - a[1] - b[0] + b[1]) > 1);
      });
    for (const dx of [0, 1]) {
      expect(mean(changes(1, dx, 1 - dx))).toBeGreaterThan(0.1);
      expect(sum(changes(0, dx, 1 - dx))).toBe(0);
    }
  });

  await test.step('2000 has subpixels, lifted blacks and a viewing angle', async () => {
    const image = await still(page, { era: 2000 });
    const stripes = upTo(3).map((x) =>
      average(upTo(image.height).map((y) => pixel(image, 300 + x, y))),
    );
    const brightest = (channel: number) => {
      const levels = stripes.map((stripe) => stripe[channel]);
      return levels.indexOf(Math.max(...levels));
    };
    expect(upTo(3).map(brightest)).toEqual([0, 1, 2]);
    expect(Math.min(...palette(image).map(luma))).toBeGreaterThan(5);
    const from = async (pointerY: number) =>
      luma(average(region(await still(page, { era: 2000, pointerY }), iris)));
    expect(await from(1)).toBeGreaterThan(1.3 * (await from(-1)));
  });

  await test.step('2003 saturates by 1.3 and leaves the iris brown', async () => {
    const [clean, image] = [
      await still(page, { era: 2003, medium: 0 }),
      await still(page, { era: 2003 }),
    ];
    const gain = (place: typeof iris) =>
      saturation(average(region(image, place))) / saturation(average(region(clean, place)));
    expect(gain(cheek)).toBeCloseTo(1.3, 1);
    // Rust is #b7410e: a hue of 18°, a luma of 94, and a saturation of 1.8 by this measure.
    const brown = average(region(image, iris));
    expect(gain(iris)).toBeLessThan(1.1);
    expect(warmHue(brown)).toBeGreaterThan(19);
    expect(warmHue(brown)).toBeLessThan(40);
    expect(luma(brown)).toBeLessThan(80);
  });

  await test.step('2009 has faded cool blacks and warm highlights', async () => {
    const image = await still(page, { era: 2009 });
    const [black, white] = [pupil, sclera].map((place) => average(region(image, place)));
    expect(luma(black)).toBeGreaterThan(20);
    expect(black[2]).toBeGreaterThan(black[0] + 8);
    expect(white[0]).toBeGreaterThan(white[2] + 20);
  });

  await test.step('the iris stands clear of the pupil in every one', async () => {
    for (const era of YEARS) {
      const image = await still(page, { era, pupil: 4 });
      const darkest = Math.min(
        ...[-1, 1].flatMap((x) =>
          [-1, 1].map((y) =>
            luma(average(region(image, (atX, atY) => Math.hypot(atX - x, atY - y) < 0.5))),
          ),
        ),
      );
      expect(luma(average(region(image, iris))), `${era}`).toBeGreaterThan(darkest + 20);
    }
  });
});

stillTest('each medium has a sign, an arrival and a dark end', async ({ page }) => {
  for (const era of YEARS) {
    await test.step(`${era}`, async () => {
      const shot = (moment = {}) => still(page, { era, ...moment });
      const [rest, hover] = [await shot(), await shot({ hover: 1 })];
      expect(changed(rest, hover), 'hover').toBeGreaterThan(0);
      expect(changed(hover, await shot({ hover: 1, press: 1 })), 'press').toBeGreaterThan(0);

      const shut = await shot({ blink: 1 });
      expect(changed(shut, await shot({ blink: 1, hover: 1, press: 1 })), 'under the lid').toBe(0);

      expect(changed(rest, await shot({ arrival: 0.3 })), 'arriving').toBeGreaterThan(0);
      expect(changed(rest, await shot({ arrival: 1.5 })), 'arrived').toBe(0);

      const calm = await shot({ calm: 1, hover: 1, yaw: 9 });
      await shot({ calm: 1, time: 0.75 });
      const later = await shot({ calm: 1, hover: 1, yaw: 9, time: 0.8, arrival: 0, pointerY: 1 });
      expect(changed(calm, later), 'calm').toBe(0);

      expect(Math.max(...palette(await shot({ enter: 0.8 })).map(luma)), 'end').toBeLessThan(25);
    });
  }

  for (const era of [1970, 2000]) {
    await test.step(`${era} trails alike at any frame rate`, async () => {
      const lingering = async (times: number[]) => {
        await still(page, { era, pupil: 3, time: 100 });
        let image!: PNG;
        for (const time of times) image = await still(page, { era, pupil: 8, time });
        return luma(average(region(image, (x, y) => Math.hypot(x - 3, y) < 0.8)));
      };
      const [slow, settled] = [await lingering([100.06]), await lingering([102])];
      expect(slow).toBeGreaterThan(settled + 6);
      expect(Math.abs((await lingering([100.02, 100.04, 100.06])) - slow)).toBeLessThan(2.5);
    });
  }
});

test('an era change compiles and bakes nothing once loaded', async ({ page }) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { linkProgram, useProgram } = gl;
    const log = ((window as any).gpuLog = { links: 0, bakes: 0 });
    gl.linkProgram = function (program) {
      log.links++;
      linkProgram.call(this, program);
    };
    // Whatever bakes an iris needs the amount of its pigment.
    gl.useProgram = function (program) {
      log.bakes += Number(!!program && !!this.getUniformLocation(program, 'uMelanin'));
      useProgram.call(this, program);
    };
  });
  await page.setViewportSize({ width: 320, height: 256 });
  await page.goto('?era=1970');
  await page.locator('[data-state=ready][data-renderer=traced]').waitFor();
  const log = () => page.evaluate(() => (window as any).gpuLog);
  const loaded = await log();
  expect(Math.min(loaded.links, loaded.bakes)).toBeGreaterThan(0);

  for (const year of YEARS.slice(1)) {
    await page.keyboard.press('ArrowRight');
    await page.locator(`[data-era="${year}"]`).waitFor();
  }
  await page.screenshot();
  expect(await log()).toEqual(loaded);
});
