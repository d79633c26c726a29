import type { Era } from '../model/era.js';
import { clamp } from '../model/math.js';

/** The era this many stops along a timeline, stopping at its ends. */
export function neighbour(eras: readonly Era[], from: Era, stops: number): Era {
  return eras[clamp(eras.indexOf(from) + stops, 0, eras.length - 1)];
}
