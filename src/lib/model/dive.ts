import { ENTER_PUPIL_SHARE, IRIS_RADIUS_MM } from './anatomy.js';
import { clamp, smoothstep } from './math.js';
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

type Entering = Pick<Snapshot, 'enter' | 'calm'>;

const ENTER_PUPIL_MM = ENTER_PUPIL_SHARE * 2 * IRIS_RADIUS_MM;

function takeover({ enter, calm }: Entering): number {
  return calm ? 0 : smoothstep(0, 0.46, enter);
}

/** What Enter has added by now to a pupil of this diameter. */
export function takenMm(pupilMm: number, snapshot: Entering): number {
  return (ENTER_PUPIL_MM - pupilMm) * takeover(snapshot);
}

export function dive(snapshot: Entering): Dive {
  const { enter, calm } = snapshot;
  return {
    takeover: takeover(snapshot),
    fall: calm ? 0 : smoothstep(0.12, 0.82, enter) ** 2,
    reveal: calm ? enter : clamp((enter - 0.62) / 0.38) ** 1.4,
  };
}
