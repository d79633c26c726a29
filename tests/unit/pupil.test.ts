import { describe, expect, test } from 'vitest';
import { Pupil } from '../../src/lib/rig/pupil.js';
import { Rig } from '../../src/lib/rig/rig.js';
import { changes, pointAt, trace } from './rig-support.js';

const steadyMm = (rig: Rig) => rig.snapshot.pupilMm - rig.shares.hippus;

describe('light', () => {
  test.each([
    [0, 5.6065],
    [0.25, 4.6605],
    [0.5, 3.7602],
    [0.75, 3.0493],
    [1, 2.5663],
  ])('Moon–Spencer: luminance %f holds the pupil at %f mm', (luminance, mm) => {
    const rig = new Rig(1, luminance);
    rig.step(5);
    expect(steadyMm(rig)).toBeCloseTo(mm, 3);
  });

  const SECONDS = [0, 0.23, 0.29, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 8];
  test.each([
    [
      'dark to white',
      0,
      [
        5.6065, 5.6065, 5.3545, 5.3125, 4.4725, 3.4225, 2.7843, 2.5803, 2.5672, 2.5663, 2.5663,
        2.5663, 2.5663, 2.5663,
      ],
    ],
    [
      'white to dark',
      1,
      [
        2.5663, 2.5663, 2.6323, 2.6433, 2.8633, 3.1383, 3.4133, 3.9633, 4.5133, 5.2411, 5.4849,
        5.566, 5.593, 5.605,
      ],
    ],
  ])('the step response without escape, %s', (_, from, expected) => {
    const pupil = new Pupil(0);
    pupil.snap(from);
    const byMs = Array.from({ length: 8001 }, () => {
      const { diameterMm } = pupil;
      pupil.tick(1 - from, false, 0, 0);
      return diameterMm;
    });
    SECONDS.forEach((at, i) => expect(byMs[Math.round(at * 1000)]).toBeCloseTo(expected[i], 3));
  });

  test('new light over-constricts, within the cap, and the pupil then escapes', () => {
    const rig = new Rig(1, 0);
    rig.light(1);
    const mm = trace(rig, 15, () => steadyMm(rig));
    expect(Math.min(...changes(mm)) * 1000).toBeCloseTo(-4.2, 6);
    expect(Math.min(...mm)).toBeLessThan(2.5663 - 0.1);
    expect(mm.at(-1)).toBeCloseTo(2.5663, 2);
  });

  test('the dark-adapted pupil is 7.5 mm, and waits for the lids', () => {
    const rig = new Rig(1, 0.5);
    rig.shut();
    rig.step(0.2);
    rig.adaptToDark();
    rig.step(2);
    rig.reopen();
    rig.step(0.23);
    expect(steadyMm(rig)).toBeCloseTo(7.5, 2);
    rig.step(0.5);
    expect(steadyMm(rig)).toBeCloseTo(7.5 - 4.2 * 0.5, 2);
  });
});

describe('the pointer', () => {
  function sweep(fromMm: number, toMm: number, seconds: number) {
    const rig = new Rig(1, 0.5);
    pointAt(rig, fromMm);
    const move = (at: number) => {
      pointAt(rig, fromMm + (toMm - fromMm) * Math.min(1, at / seconds));
      return rig.shares.near;
    };
    const nearMm = trace(rig, seconds + 8, move, 60);
    return { deepestMm: Math.min(...nearMm), lastMm: nearMm.at(-1) };
  }

  test('the near reflex answers the speed of an approach, not the distance', () => {
    const quick = sweep(20, 8, 0.4);
    expect(quick.deepestMm).toBeLessThan(-0.45);
    expect(quick.lastMm).toBeCloseTo(0, 2);
    expect(sweep(20, 8, 10).deepestMm).toBeGreaterThan(-0.07);
    expect(sweep(8, 20, 0.4).deepestMm).toBeCloseTo(0, 9);
    expect(sweep(1, 1, 1).deepestMm).toBeCloseTo(0, 9);
  });

  test('interest starts after 0.45 s of hover and slowly adds 0.9 mm', () => {
    const rig = new Rig(1, 0.5);
    pointAt(rig, 1);
    rig.step(0.449);
    expect(rig.snapshot).toMatchObject({ hover: 1, interest: 0 });
    rig.step(0.01);
    expect(rig.snapshot.interest).toBeGreaterThan(0);
    rig.step(1);
    expect(rig.shares.interest).toBeLessThan(0.45);
    rig.step(9);
    expect(steadyMm(rig)).toBeCloseTo(3.7602 + 0.9, 2);
    rig.point();
    rig.step(9);
    expect(steadyMm(rig)).toBeCloseTo(3.7602, 2);
  });

  test('the white of the eye rouses nothing, and a press shows only on the iris', () => {
    const rig = new Rig(1, 0.5);
    rig.attention.pressed = true;
    pointAt(rig, 10);
    rig.step(2);
    expect(rig.snapshot).toMatchObject({ hover: 0, press: 0, interest: 0 });
    pointAt(rig, 0);
    rig.step(0.2);
    expect(rig.snapshot.press).toBe(1);
  });
});

test('hippus is slow and spans ±0.4 mm', () => {
  const rig = new Rig(3, 0.5);
  const mm = trace(rig, 900, () => rig.shares.hippus, 10);
  for (const peak of [Math.max(...mm), -Math.min(...mm)]) {
    expect(peak).toBeGreaterThan(0.34);
    expect(peak).toBeLessThanOrEqual(0.4);
  }
  expect(Math.max(...changes(mm)) * 10).toBeLessThan(0.6);
});

test('the flash lasts 60 ms, its red reflex fades in 50 ms, and the pupil answers late', () => {
  const rig = new Rig(1, 0);
  rig.fireFlash();
  const byMs = trace(rig, 0.5, () => ({ ...rig.snapshot, mm: steadyMm(rig) }));
  const at = (ms: number) => byMs[ms - 1];
  expect([at(59).flash, at(60).flash]).toEqual([1, 0]);
  expect([60, 85, 110].map((ms) => at(ms).redReflex)).toEqual([1, 0.5, 0]);
  expect(at(230).mm).toBeCloseTo(5.6065, 3);
  // 3.2 log units turn a black screen into a white one, so these 60 ms match that step response.
  expect(at(290).mm).toBeCloseTo(5.3545, 3);
  expect(at(300).mm).toBeGreaterThan(at(290).mm);
});

test.each([0.25, 0.45])('a resting pupil of %f scales the rig, but not Enter', (rest) => {
  const [standard, scaled] = [new Rig(1, 0.2), Object.assign(new Rig(1, 0.2), { rest })];
  for (const rig of [standard, scaled]) {
    rig.light(1);
    rig.step(0.8);
  }
  expect(scaled.snapshot.pupilMm / standard.snapshot.pupilMm).toBeCloseTo(rest / 0.34, 9);
  scaled.fireEnter();
  const enter = trace(scaled, 1.3, () => scaled.snapshot.enter, 100);
  expect(enter[0]).toBeGreaterThan(0);
  expect(enter[89]).toBeLessThan(1);
  expect(enter.at(-1)).toBe(1);
  expect(scaled.snapshot.pupilMm).toBeCloseTo(0.98 * 11.7, 9);
});
