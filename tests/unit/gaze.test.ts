import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/lib/model/random.js';
import { Gaze } from '../../src/lib/rig/gaze.js';
import { Rig } from '../../src/lib/rig/rig.js';
import { wobble } from '../../src/lib/rig/wobble.js';
import { changes, pointAt, trace } from './rig-support.js';

/** Yaw at each millisecond while following a target. */
function follow(ms: number, targetDeg: (seconds: number) => number) {
  const gaze = new Gaze(seededRandom(1));
  return Array.from({ length: ms }, (_, tick) => {
    gaze.follow([targetDeg(tick / 1000), 0]);
    gaze.tick(false);
    return gaze.deg[0];
  });
}

test.each([
  [5, 32, 290],
  [10, 43, 435],
  [18, 61, 555],
])('the main sequence: a %i° saccade takes %i ms and peaks near %i°/s', (deg, ms, peak) => {
  const speeds = changes(follow(200, () => deg)).map((step) => step * 1000);
  expect(Math.abs(speeds.findLastIndex((speed) => speed > 1) + 1 - ms)).toBeLessThan(3);
  expect(Math.max(...speeds) / peak).toBeCloseTo(1, 1);
});

test('a slow target is pursued smoothly', () => {
  const yaw = follow(1600, (seconds) => 8 * seconds);
  const speeds = changes(yaw.slice(600)).map((step) => step * 1000);
  expect(Math.min(...speeds)).toBeGreaterThan(7.5);
  expect(Math.max(...speeds)).toBeLessThan(8.5);
});

test('a fixating eye makes microsaccades, and stays on target', () => {
  const yaw = follow(20_000, () => 0);
  expect(Math.max(...yaw.map(Math.abs))).toBeLessThan(0.6);
  expect(Math.max(...changes(yaw)) * 1000).toBeGreaterThan(10);
});

test('left alone, the gaze wanders calmly and comes back to the viewer', () => {
  const rig = new Rig(7, 0.5);
  const offDeg = trace(rig, 120, () => Math.hypot(...rig.snapshot.gazeDeg), 10);
  expect(Math.max(...offDeg)).toBeGreaterThan(4);
  expect(Math.max(...offDeg)).toBeLessThan(10);
  expect(offDeg.filter((deg) => deg < 1).length / offDeg.length).toBeGreaterThan(0.5);
});

test('the gaze stops on its 20° × 11° ellipse in every direction', () => {
  const property = fc.property(fc.integer({ min: 0, max: 359 }), (degrees) => {
    const rig = new Rig(1, 0.5);
    pointAt(rig, 90 * Math.cos(degrees / 57.3), 90 * Math.sin(degrees / 57.3));
    const { gazeDeg } = rig.snapshot;
    const reach = trace(rig, 2, () => Math.hypot(gazeDeg[0] / 20, gazeDeg[1] / 11), 60);
    expect(Math.max(...reach)).toBeLessThan(1 + 1e-9);
    expect(reach.at(-1)).toBeGreaterThan(0.94);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

const RELEASED_AT_60_HZ_MM = [
  0.25, 0.1646, 0.015946, -0.0753, -0.0785, -0.0317, 0.013566, 0.029924, 0.020339, 0.002499,
  -0.008809, -0.009539, -0.004031, 0.001479, 0.003577, 0.002509,
];

test('the wobble is a 9 Hz spring with a damping ratio of 0.32', () => {
  RELEASED_AT_60_HZ_MM.forEach((mm, frame) => expect(0.25 * wobble(frame / 60)).toBeCloseTo(mm, 4));
  expect(wobble(0.5 / 8.5268)).toBeCloseTo(-0.3461, 3);
});

test('a large saccade leaves the iris 0.25 mm behind, and it rings', () => {
  const rig = new Rig(1, 0.5);
  rig.fireSaccade();
  const mm = trace(rig, 0.5, () => rig.snapshot.wobbleMm[0]);
  expect(rig.snapshot.gazeDeg[0]).toBeGreaterThan(10);
  expect(Math.min(...mm)).toBeCloseTo(-0.25, 2);
  expect(Math.max(...mm)).toBeCloseTo(0.25 * 0.3461, 2);
});
