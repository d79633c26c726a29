import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ERAS } from '../../src/lib/eras/index.js';
import { capsule, outline, type Polygon } from '../../src/lib/flat/arcs.js';
import { bend, eyelid, openings, SCLERA_RADII_MM } from '../../src/lib/flat/lids.js';
import { highlights, layerOffsets } from '../../src/lib/flat/parallax.js';
import { DEFAULT_FLAT } from '../../src/lib/flat/parameters.js';
import { printEye } from '../../src/lib/flat/print.js';
import { lidCurves } from '../../src/lib/model/lids.js';
import { DEFAULT_PERSON } from '../../src/lib/model/person.js';
import { restingSnapshot } from '../../src/lib/model/snapshot.js';

fc.configureGlobal({ seed: 3 });

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const gazes = fc.tuple(between(-60, 60), between(-60, 60));
const light = { ...ERAS[0].lighting.screen, azimuthDeg: 30, elevationDeg: 0 };

function area(polygon: Polygon) {
  const crosses = polygon.map(([x, y], i) => x * polygon.at(i - 1)![1] - y * polygon.at(i - 1)![0]);
  return Math.abs(crosses.reduce((sum, cross) => sum + cross)) / 2;
}

describe('parallax', () => {
  test('the layers move at 1, 0.8, 0.7 and 0.2 of one vector, and are drawn back to front', () => {
    const snapshot = { ...restingSnapshot(), gazeDeg: [12, -5] };
    const layers = printEye(snapshot, ERAS[0], DEFAULT_PERSON, DEFAULT_FLAT);
    const offsets = Object.fromEntries(layers.map(([name, offset]) => [name, offset]));
    expect(Object.keys(offsets)).toEqual([
      'sclera',
      'outer-iris',
      'inner-iris',
      'pupil',
      'highlight',
      'lids',
    ]);
    expect(offsets.pupil[0]).toBeGreaterThan(1);
    expect(offsets.pupil[1]).toBeLessThan(-0.5);
    const shares = { 'inner-iris': 0.8, 'outer-iris': 0.7, sclera: 0.2, lids: 0.2 };
    for (const [name, share] of Object.entries(shares)) {
      for (const axis of [0, 1])
        expect(offsets[name][axis] / offsets.pupil[axis]).toBeCloseTo(share, 9);
    }
  });

  test('a focal distance of 0.5 halves sideways travel and leaves vertical travel alone', () => {
    const [near, far] = [0, 0.5].map(
      (focalDistance) => layerOffsets([4, 2], { ...DEFAULT_FLAT, focalDistance }).pupil,
    );
    expect(far[0] / near[0]).toBeCloseTo(0.5, 9);
    expect(far[1] / near[1]).toBeCloseTo(1, 9);
  });

  const limited = { ...DEFAULT_FLAT, limitX: 0.25, limitY: 0.025 };
  const shortMm = 2 * SCLERA_RADII_MM[1];
  const reach = ([x, y]: number[]) => Math.hypot(x / (0.25 * shortMm), y / (0.025 * shortMm));

  test('a far target puts the pupil on the ellipse in every direction, at any focal distance', () => {
    for (const focalDistance of [0, 0.5, 0.9]) {
      for (let degrees = 0; degrees < 360; degrees++) {
        const angle = (degrees * Math.PI) / 180;
        const gaze = [900 * Math.cos(angle), 900 * Math.sin(angle)];
        expect(reach(layerOffsets(gaze, { ...limited, focalDistance }).pupil)).toBeCloseTo(1, 9);
      }
    }
  });

  test('no gaze leaves the ellipse', () => {
    fc.assert(fc.property(gazes, (gaze) => reach(layerOffsets(gaze, limited).pupil) < 1 + 1e-9));
  });
});

describe('highlights', () => {
  test('the first keeps the light’s offset from the inner iris, wherever the eye looks', () => {
    const flat = { ...DEFAULT_FLAT, highlightDistance: 4 };
    fc.assert(
      fc.property(gazes, (gaze) => {
        const { innerIris } = layerOffsets(gaze, flat);
        const [{ centreMm }] = highlights(innerIris, light, flat);
        expect(centreMm[0] - innerIris[0]).toBeCloseTo(2, 9);
        expect(centreMm[1] - innerIris[1]).toBeCloseTo(0, 9);
      }),
    );
  });

  test('six are six, each smaller and nearer the centre, and the last is no point', () => {
    const flat = { ...DEFAULT_FLAT, highlights: 6, highlightSize: 0.7, highlightDistance: 7 };
    const six = highlights([0, 0], light, flat);
    const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));
    expect(six.map(({ radiusMm }) => radiusMm)).toEqual(near([0.7, 0.6, 0.5, 0.4, 0.3, 0.2]));
    expect(six.map(({ centreMm }) => centreMm[0])).toEqual(near([3.5, 3, 2.5, 2, 1.5, 1]));
  });
});

describe('two arcs', () => {
  const [radiusX, radiusY] = SCLERA_RADII_MM.map((radius) => 1.05 * radius);

  test.each([
    ['open', 1, 0, 1],
    ['half shut', 0.5, 0.5, 0],
    ['shut', 0, 1, -1],
  ])(
    'the lid, %s, covers its share of an ellipse 1.05 times the sclera',
    (_, open, share, edge) => {
      const lid = eyelid(open);
      expect(area(lid) / (Math.PI * radiusX * radiusY)).toBeCloseTo(share, 2);
      expect(Math.max(...lid.map(([x]) => x))).toBeCloseTo(radiusX, 9);
      const [top, bottom] = lid.filter(([x]) => Math.abs(x) < 1e-9).map(([, y]) => y / radiusY);
      expect(top).toBeCloseTo(1, 9);
      expect(bottom).toBeCloseTo(edge, 9);
    },
  );

  test('the open lid’s edge lies on the traced eye’s margin', () => {
    const [open] = openings(DEFAULT_PERSON, [0, 0], 0);
    const { upperMm } = lidCurves(DEFAULT_PERSON, restingSnapshot());
    const edge = bend(eyelid(open), 1).reverse();
    upperMm.forEach((mm, column) => expect(edge[column][1]).toBeCloseTo(mm, 1));
  });

  test('the lids meet in a blink, wherever the eye looks', () => {
    fc.assert(
      fc.property(gazes, between(0, 1), (gaze, lids) => {
        const [upper, lower] = openings({ ...DEFAULT_PERSON, lids }, gaze, 1);
        expect(upper + lower).toBeCloseTo(1, 9);
      }),
    );
  });

  test('a capsule is a bar with round ends, and at its shortest a disc', () => {
    const bar = capsule(2, 30);
    expect(area(bar)).toBeCloseTo(26 * 4 + Math.PI * 4, 0);
    expect(Math.min(...bar.map(([x]) => x))).toBeCloseTo(0, 9);
    expect(Math.max(...bar.map(([x]) => x))).toBeCloseTo(30, 9);
    expect(capsule(2, 0)).toEqual(capsule(2, 4));
  });

  test('path data steps from point to point, and from curve to curve', () => {
    const points = [
      [1, 1],
      [2, 3],
      [4, 1.004],
      [3, 0],
      [1, 1],
    ];
    expect(outline(points)).toBe('M1 1l1 2 2 -2 -1 -1 -2 1z');
    expect(outline(points, 'q')).toBe('M1 1q1 2 3 0 -1 -1 -3 0z');
  });
});

test('every pose prints with finite numbers', () => {
  const share = between(0, 1);
  const poses = fc.record({
    gazeDeg: gazes,
    pupilMm: between(1, 11.5),
    blink: share,
    enter: share,
  });
  fc.assert(
    fc.property(poses, fc.constantFrom(...ERAS), (pose, era) => {
      const layers = printEye({ ...restingSnapshot(), ...pose }, era, DEFAULT_PERSON, DEFAULT_FLAT);
      expect(layers.flat(2).join()).not.toMatch(/NaN|Infinity|undefined/);
    }),
  );
});

test('a flash reddens the pupil and washes over the face', () => {
  const shapes = (pose: object) =>
    printEye({ ...restingSnapshot(), ...pose }, ERAS[6], DEFAULT_PERSON, DEFAULT_FLAT).map(
      ([name, , ...inks]) => [name, inks.length],
    );
  const grown = (pose: object) =>
    shapes(pose)
      .filter(([, count], at) => count > shapes({})[at][1])
      .map(([name]) => name);
  expect(grown({ redReflex: 0.5 })).toEqual(['pupil']);
  expect(grown({ flash: 1 })).toEqual(['lids']);
});
