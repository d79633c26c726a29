import type { Era, Lighting } from './era.js';
import type { Medium } from './medium.js';
import type { Person } from './person.js';

/** The face as the loader frames it, the bare globe, the face in clay, or one of the iris's polar maps. */
export const SUBJECTS = ['face', 'iris', 'clay', 'relief', 'colour'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** What the renderer is asked to show: everything that does not move from frame to frame. */
export interface Stage {
  person: Person;
  era: Era;
  /** The era's own, unless the lab replaces it. */
  lighting: Lighting;
  subject: Subject;
  /** What the lab shows in place of the era's medium, through the open lens. */
  medium?: Medium;
  /** The canvas in whole device pixels, and how many of them make a CSS pixel. */
  width: number;
  height: number;
  pixelRatio: number;
  /** Steps through the iris's relief, from 1 to `MAX_RELIEF_STEPS`. */
  reliefSteps: number;
  /** Up to 1: scales the traced scene under the medium, whose own cells stay exact. */
  sceneScale: number;
}

export const MAX_RELIEF_STEPS = 3;

export function stagedMedium({ medium, era }: Stage): Medium {
  return medium ?? era.medium;
}
