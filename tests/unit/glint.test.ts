import { expect, test } from 'vitest';
import { glint } from '../../src/lib/model/features.js';

// Exact traces off Navarro's cornea: the light's angle, and the reflection's distance from the axis.
test.each([
  [0, 0],
  [10, 0.6735],
  [20, 1.3459],
  [30, 2.0157],
])('a light at %i° glints %f mm from the axis', (azimuthDeg, expectedMm) => {
  const { centre } = glint({ gazeDeg: [0, 0] }, { azimuthDeg, elevationDeg: 0, sizeDeg: [1, 1] });
  expect(centre[0]).toBeCloseTo(expectedMm, 3);
  expect(centre[1]).toBeCloseTo(0);
});

test('a panel’s glint spans the reflections of its edges', () => {
  const { a, b } = glint(
    { gazeDeg: [0, 0] },
    { azimuthDeg: 0, elevationDeg: 0, sizeDeg: [40, 20] },
  );
  expect(a[0]).toBeCloseTo(1.3459, 3);
  expect(b[1]).toBeCloseTo(0.6735, 3);
});
