import type { Rig } from '../../src/lib/rig/rig.js';

/** Steps a rig and returns one reading for each step. */
export function trace<T>(rig: Rig, seconds: number, read: (seconds: number) => T, hz = 1000) {
  return Array.from({ length: Math.round(seconds * hz) }, (_, frame) => {
    rig.step(1 / hz);
    return read((frame + 1) / hz);
  });
}

export function pointAt(rig: Rig, xMm: number, yMm = 0) {
  rig.point({ mm: [xMm, yMm], view: [Math.tanh(xMm / 20), Math.tanh(yMm / 12)] });
}

export function changes(values: number[]) {
  return values.slice(1).map((value, index) => value - values[index]);
}
