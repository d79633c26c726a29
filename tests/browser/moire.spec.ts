// Moiré is a pattern whose period is not a whole number of device pixels beating against them.
import type { PNG } from 'pngjs';
import { mean } from './measure.js';
import { sum, upTo } from './pixels.js';
import { expect, pixel, still, test } from './support.js';

const SMALL = { width: 400, height: 240 };
const SCREENS = [
  ...[1.25, 1.5, 2, 3].map((deviceScaleFactor) => ({ viewport: SMALL, deviceScaleFactor })),
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1 },
];

type Read = (along: number, across: number) => number;

const byColumn =
  (image: PNG): Read =>
  (x, y) =>
    pixel(image, x, y)[1];
const byRow =
  (image: PNG): Read =>
  (y, x) =>
    pixel(image, x, image.height - 1 - y)[1];

/** How alike a stripe pattern's phase is all along the screen, at its best whole period: 1 has no beat. */
function coherence(read: Read, length: number, breadth: number) {
  // Off centre, where a curved raster would drift.
  const profile = upTo(length).map((along) =>
    mean(upTo(breadth >> 2).map((across) => read(along, (breadth >> 3) + across))),
  );
  const coherenceAt = (period: number) => {
    const phasors = upTo(Math.floor(length / period)).map((stripe) =>
      [Math.cos, Math.sin].map((wave) =>
        sum(
          upTo(period).map(
            (at) => profile[stripe * period + at] * wave((2 * Math.PI * at) / period),
          ),
        ),
      ),
    );
    const total = Math.hypot(...[0, 1].map((part) => sum(phasors.map((phasor) => phasor[part]))));
    return total / sum(phasors.map((phasor) => Math.hypot(...phasor)));
  };
  return Math.max(...upTo(10).map((index) => coherenceAt(index + 3)));
}

/** Whether every edge falls on a multiple of the narrowest cell. */
function cellsAreEven(read: Read, length: number, breadth: number) {
  const edges = upTo(length).filter(
    (along) =>
      along && upTo(breadth).some((across) => read(along, across) !== read(along - 1, across)),
  );
  const cell = Math.min(...edges.map((edge, index) => edge - (edges[index - 1] ?? 0)));
  // A fractional cell would alternate between two widths, leaving many of the multiples without an edge.
  return edges.every((edge) => edge % cell === 0) && edges.length > (0.95 * length) / cell;
}

for (const screen of SCREENS) {
  const { viewport, deviceScaleFactor } = screen;
  test.describe(() => {
    test.use(screen);
    test(`no moiré at ${viewport.width}×${viewport.height}, ratio ${deviceScaleFactor}`, async ({
      page,
    }) => {
      const raster = await still(page, { era: 1970 });
      const { width, height } = raster;
      expect(coherence(byRow(raster), height, width), '1970').toBeGreaterThan(0.97);
      const panel = await still(page, { era: 2000 });
      expect(coherence(byColumn(panel), width, height), '2000').toBeGreaterThan(0.97);
      for (const era of [1981, 1991, 1995]) {
        const image = await still(page, { era });
        expect(cellsAreEven(byColumn(image), width, height), `${era} across`).toBe(true);
        expect(cellsAreEven(byRow(image), height, width), `${era} up`).toBe(true);
      }
    });
  });
}
