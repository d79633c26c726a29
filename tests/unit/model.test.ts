import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { dilation } from '#lib/model/dilation.js';
import { apparentDiameterMm, apparentPupil, limbus } from '#lib/model/features.js';
import { LID_X_MM, lidCurves } from '#lib/model/lids.js';
import { DEFAULT_PERSON } from '#lib/model/person.js';
import { Likeness } from '#lib/render/bakes/likeness.js';

const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const SEEDED = { seed: 1, numRuns: 200 };

describe('the apparent pupil', () => {
  test.each([
    [2, 2.2605],
    [4, 4.4899],
    [7, 7.7041],
    [10, 10.6575],
  ])('of %f mm is %f mm', (physical, apparent) => {
    expect(apparentDiameterMm(physical)).toBeCloseTo(apparent, 1.7);
  });

  test.each([
    [10, 4.4395, 4.4953, 0.0782],
    [20, 4.2903, 4.5124, 0.146],
    [30, 4.0479, 4.5417, 0.1932],
  ])('narrows and lags at %f°', (yaw, width, height, lag) => {
    const pose = { gazeDeg: [yaw, 0] as [number, number], pupilMm: 4 };
    const { a, b, centre } = apparentPupil(pose);
    expect(2 * a[0]).toBeCloseTo(width, 1.7);
    expect(2 * b[1]).toBeCloseTo(height, 1.7);
    expect(limbus(pose).centre[0] - centre[0]).toBeCloseTo(lag, 2);
  });
});

describe('dilation', () => {
  test.each([
    [0.2, 0.4929, 0.9488],
    [0.34, 0.5644, 1],
    [0.5, 0.673, 1.1161],
    [0.64, 0.7827, 1.3262],
    [0.75, 0.8749, 1.7045],
  ])('at a pupil of %f', (pupil, collarette, thickening) => {
    const found = dilation(DEFAULT_PERSON, pupil * 11.7);
    expect(found.collaretteRadiusMm / 5.85).toBeCloseTo(collarette, 3);
    expect(found.thickening).toBeCloseTo(thickening, 2);
  });

  test('keeps the collarette between the pupil and the root', () => {
    const property = fc.property(
      within(0.25, 0.45),
      within(0.2, 0.5),
      within(1, 11.5),
      (rest, collarette, pupilMm) => {
        const { collaretteRadiusMm, thickening } = dilation({ rest, collarette }, pupilMm);
        expect(collaretteRadiusMm).toBeGreaterThan(pupilMm / 2);
        expect(collaretteRadiusMm).toBeLessThan(5.85);
        expect(thickening).toBeLessThanOrEqual(1.7);
      },
    );
    fc.assert(property, SEEDED);
  });
});

describe('the lids', () => {
  const onAxis = LID_X_MM.findIndex((x) => x > -0.4);
  const at = (pitch: number, blink = 0, lids = 0.5) =>
    lidCurves({ lids }, { gazeDeg: [0, pitch], blink });

  test('hide 1 to 2 mm of the iris above and touch it below', () => {
    expect(5.3 - at(0).upperMm[onAxis]).toBeGreaterThan(1);
    expect(5.3 - at(0).upperMm[onAxis]).toBeLessThan(2);
    expect(at(0).lowerMm[onAxis]).toBeCloseTo(-5.3, 0.3);
  });

  test('follow the gaze', () => {
    expect(at(10).upperMm[onAxis] - at(-10).upperMm[onAxis]).toBeGreaterThan(2.5);
    expect(at(10).lowerMm[onAxis] - at(-10).lowerMm[onAxis]).toBeGreaterThan(0.5);
  });

  test('only ever narrow as a blink goes on, and sooner at the corners than over the pupil', () => {
    const left = (blink: number) => {
      const [open, now] = [at(0), at(0, blink)].map(({ upperMm, lowerMm }) =>
        upperMm.map((mm, column) => mm - lowerMm[column]),
      );
      return now.map((mm, column) => mm / open[column]);
    };
    const property = fc.property(within(0, 0.99), (blink) => {
      const [before, after] = [left(blink), left(blink + 0.01)];
      for (const column of [4, onAxis, 44]) expect(after[column]).toBeLessThan(before[column]);
    });
    fc.assert(property, SEEDED);
    for (const corner of [4, 44]) expect(left(0.5)[corner]).toBeLessThan(0.8 * left(0.5)[onAxis]);
  });

  test('never cross, and meet when shut', () => {
    const property = fc.property(
      within(-60, 60),
      within(0, 1),
      within(0, 1),
      (pitch, blink, lids) => {
        const { upperMm, lowerMm } = at(pitch, blink, lids);
        const shut = at(pitch, 1, lids);
        expect(Math.min(...upperMm.map((mm, column) => mm - lowerMm[column]))).toBeGreaterThan(
          -1e-9,
        );
        expect(shut.upperMm).toEqual(shut.lowerMm.map((mm) => expect.closeTo(mm, 9)));
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  });
});

const baker = vi.hoisted(() => ({ seeds: [] as number[], shares: [] as number[] }));
vi.mock('#lib/render/bakes/eye-maps.js', () => ({
  EyeBaker: class {
    allocate = () =>
      Object.fromEntries(['relief', 'colour', 'sclera'].map((name) => [name, { dispose() {} }]));
    *bake({ seed }: { seed: number }) {
      yield baker.seeds.push(seed);
    }
    fade = (_shown: unknown, _next: unknown, share: number) => baker.shares.push(share);
  },
}));

test('a new person bakes once, after 120 ms of quiet, and fades in evenly', () => {
  const likeness = new Likeness({ set() {} } as any, DEFAULT_PERSON);
  expect(likeness.lags({ ...DEFAULT_PERSON, skin: 1 })).toBe(false);

  for (let frame = 0; frame < 50; frame++)
    likeness.follow({ ...DEFAULT_PERSON, seed: 100 + Math.floor(frame / 10) }, 0.01);
  const wanted = { ...DEFAULT_PERSON, seed: 104 };
  likeness.follow(wanted, 0.02);
  expect(baker.seeds).toEqual([]);
  likeness.follow(wanted, 0.011);
  expect(baker.seeds).toEqual([104]);

  while (likeness.lags(wanted)) likeness.follow(wanted, 0.05);
  let old = 1;
  const left = baker.shares.map((share) => (old *= 1 - share));
  expect(baker.seeds).toEqual([104]);
  expect(left.slice(0, 3)).toEqual([6 / 7, 5 / 7, 4 / 7].map((share) => expect.closeTo(share, 6)));
  expect(left.at(-1)).toBe(0);
});
