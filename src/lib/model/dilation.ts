import { IRIS_RADIUS_MM } from './anatomy.js';
import { mix } from './math.js';
import type { Person } from './person.js';

export interface Dilation {
  collaretteRadiusMm: number;
  /** The ciliary zone's thickness over its thickness at rest. */
  thickening: number;
}

const MAX_THICKENING = 1.7;
/** The area rule alone would drive the collarette into the root; it keeps this share of the ring clear. */
const MIN_CILIARY_SHARE = 0.4;

/** After Pamplona et al. (2009): the pupillary zone keeps its area, and the ciliary zone its volume. */
export function dilation(
  { rest, collarette }: Pick<Person, 'rest' | 'collarette'>,
  pupilMm: number,
): Dilation {
  const pupil = pupilMm / 2 / IRIS_RADIUS_MM;
  const atRest = mix(rest, 1, collarette);
  const byArea = Math.sqrt(pupil ** 2 + atRest ** 2 - rest ** 2);
  const now = Math.min(byArea, mix(1, pupil, MIN_CILIARY_SHARE));
  const squeeze = (1 - atRest ** 2) / Math.max(1 - now ** 2, Number.EPSILON);
  return {
    collaretteRadiusMm: now * IRIS_RADIUS_MM,
    thickening: Math.min(Math.sqrt(squeeze), MAX_THICKENING),
  };
}
