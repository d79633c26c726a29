import { expect, test } from 'vitest';
import { Rig } from '../../src/lib/rig/rig.js';
import { changes, pointAt, trace } from './rig-support.js';

const CUES: ((rig: Rig) => unknown)[] = [
  (rig) => pointAt(rig, 18, 4),
  (rig) => pointAt(rig, 1, 0),
  (rig) => rig.light(1),
  (rig) => rig.fireFlash(),
  (rig) => rig.point(),
  (rig) => rig.fireBlink(),
  (rig) => rig.light(0),
  (rig) => rig.fireSaccade(),
  (rig) => rig.fireEnter(),
];

/** The snapshot a sixth of a second, and a second, after each cue. */
function play(hz: number, seed = 5) {
  const rig = new Rig(seed, 0.3);
  return CUES.flatMap((cue) => {
    cue(rig);
    const frames = trace(rig, 1, () => structuredClone(rig.snapshot), hz);
    return [frames[hz / 6 - 1], frames.at(-1)];
  });
}

test.each([6, 30, 144])('%i Hz gives exactly the same state as 60 Hz', (hz) => {
  expect(play(hz)).toEqual(play(60));
});

test('another seed gives another life', () => {
  expect(play(6, 6)).not.toEqual(play(6));
});

test('a zero step changes nothing, and a 60 s step equals its frames', () => {
  const [leaping, walking] = [new Rig(5, 0.3), new Rig(5, 0.3)];
  leaping.step(60);
  trace(walking, 60, () => walking.step(0), 60);
  expect(leaping.snapshot).toEqual(walking.snapshot);
});

test('after an hour the clock has wrapped and motion is as fine as ever', () => {
  const rig = new Rig(5, 0.3);
  rig.step(3601);
  expect(rig.snapshot.seconds).toBeCloseTo(1, 6);
  const steps = changes(trace(rig, 1, () => rig.snapshot.pupilMm, 144)).map(Math.abs);
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps)).toBeLessThan(0.005);
}, 30_000);

test('every cause has a share, and the shares sum to the pupil', () => {
  const rig = new Rig(5, 0.3);
  const seen = new Set();
  for (const cue of CUES) {
    cue(rig);
    for (const { shares, mm } of trace(
      rig,
      1,
      () => ({ shares: Object.entries(rig.shares), mm: rig.snapshot.pupilMm }),
      30,
    )) {
      expect(shares.reduce((sum, [, share]) => sum + share, 0)).toBeCloseTo(mm, 9);
      for (const [cause, share] of shares) if (Math.abs(share) > 0.02) seen.add(cause);
    }
  }
  expect([...seen].sort().join()).toBe('enter,escape,flash,hippus,interest,light,near');
});

test('a blink closes fast and opens slowly', () => {
  const rig = new Rig(1, 0.5);
  rig.fireBlink();
  const steps = changes(trace(rig, 0.6, () => rig.snapshot.blink));
  const closingMs = steps.filter((step) => step > 0).length;
  expect(closingMs).toBeGreaterThan(60);
  expect(closingMs).toBeLessThan(110);
  expect(steps.filter((step) => step < 0).length).toBeGreaterThan(2 * closingMs);
  expect(rig.snapshot.blink).toBe(0);
});

test('the eye blinks by itself every few seconds', () => {
  const rig = new Rig(1, 0.5);
  const shut = trace(rig, 60, () => Number(rig.snapshot.blink > 0.9), 100);
  const blinks = changes(shut).filter((step) => step > 0).length;
  expect(blinks).toBeGreaterThanOrEqual(6);
  expect(blinks).toBeLessThanOrEqual(14);
});

test('reduced motion snaps the pupil and stops everything else, even in mid-movement', () => {
  const rig = new Rig(1, 0);
  pointAt(rig, 18);
  rig.step(1.03);
  rig.calm = true;
  rig.light(1);
  rig.step(0.02);
  const snapped = structuredClone(rig.snapshot);
  expect(snapped.pupilMm).toBeCloseTo(2.5663, 3);
  expect(snapped.gazeDeg).toEqual([0, 0]);
  expect(Math.hypot(...snapped.wobbleMm)).toBe(0);
  expect([rig.fireFlash(), rig.fireBlink()]).toEqual([false, false]);
  pointAt(rig, 9);
  trace(rig, 20, () => expect(rig.snapshot).toEqual(snapped), 10);
  expect(rig.settled).toBe(true);
});

test('under reduced motion a cut and Enter are short fades', () => {
  const rig = Object.assign(new Rig(1, 1), { calm: true });
  rig.shut();
  rig.fireEnter();
  rig.step(0.3);
  expect(rig.snapshot).toMatchObject({ blink: 0, fade: 1, enter: 1 });
  expect(rig.snapshot.pupilMm).toBeCloseTo(2.5663, 3);
});

test('pausing lets a blink finish and then holds the pose', () => {
  const rig = new Rig(1, 0);
  rig.light(1);
  rig.step(0.5);
  rig.fireBlink();
  rig.paused = true;
  rig.step(0.5);
  const held = structuredClone(rig.snapshot);
  expect([held.blink, rig.settled]).toEqual([0, true]);
  rig.step(30);
  expect(rig.snapshot).toMatchObject({ ...held, wobbleMm: expect.anything() });
});
