import { smoothstep } from './math.js';
import type { Snapshot } from './snapshot.js';

/** The overlapping parts of Enter, each eased from 0 to 1. */
export interface Dive {
  /** The pupil takes the iris, losing its irregular margin. */
  takeover: number;
  /** The view falls into the pupil; at 1 the pupil fills any viewport. */
  fall: number;
  /** The black opens onto the site. */
  reveal: number;
}

export function dive({ enter, calm }: Pick<Snapshot, 'enter' | 'calm'>): Dive {
  if (calm) return { takeover: 0, fall: 0, reveal: enter };
  return {
    takeover: smoothstep(0, 0.5, enter),
    fall: smoothstep(0.12, 0.8, enter) ** 2,
    reveal: smoothstep(0.74, 1, enter),
  };
}
