import { TAU } from '../model/math.js';

export const WOBBLE_LIMIT_MM = 0.25;

/** Slower than life, so that a 60 Hz frame can show it. */
const NATURAL_RATE = TAU * 9;
const DAMPING_RATIO = 0.32;
const DECAY_RATE = NATURAL_RATE * DAMPING_RATIO;
const RING_RATE = NATURAL_RATE * Math.sqrt(1 - DAMPING_RATIO ** 2);

/** The iris as a spring let go from 1, in closed form: Euler steps diverge at low frame rates. */
export function wobble(seconds: number): number {
  const phase = RING_RATE * seconds;
  const swing = Math.cos(phase) + (DECAY_RATE / RING_RATE) * Math.sin(phase);
  return Math.exp(-DECAY_RATE * seconds) * swing;
}
