import type { Vec3 } from './math.js';

type Frame = [right: Vec3, up: Vec3, forward: Vec3];

/** The axes after the shortest turn from +z to `forward`, which is how an eye turns (Listing's law). */
export function frameToward(forward: Vec3): Frame {
  const [x, y, z] = forward;
  const k = 1 / Math.max(1 + z, Number.EPSILON);
  return [[1 - k * x * x, -k * x * y, -x], [-k * x * y, 1 - k * y * y, -y], forward];
}

export function intoFrame(frame: Frame, [x, y, z]: Vec3): number[] {
  return frame.map((axis) => axis[0] * x + axis[1] * y + axis[2] * z);
}
