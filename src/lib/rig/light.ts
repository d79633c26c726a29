import { STANDARD_REST } from '../model/anatomy.js';
import { restingSnapshot, type Snapshot } from '../model/snapshot.js';

/** Log units between a black screen and a white one. */
export const SCREEN_RANGE_LOG = 3.2;

export function screenLog(luminance: number): number {
  return -1.6 + SCREEN_RANGE_LOG * luminance;
}

/** Moon and Spencer (1944): the steady diameter at a log luminance. */
export function steadyMm(log: number): number {
  return 4.9 - 3 * Math.tanh(0.4 * (log + 1));
}

/** The pose from which a rig starts, for painting before there is one. */
export function steadySnapshot(luminance: number, rest: number): Snapshot {
  return { ...restingSnapshot(), pupilMm: (steadyMm(screenLog(luminance)) * rest) / STANDARD_REST };
}
