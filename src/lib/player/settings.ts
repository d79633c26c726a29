import type { Era } from '../model/era.js';
import type { Person } from '../model/person.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';
import type { Quality } from './governor.js';

/** What a player is told by its owner. Any of it may change while it plays. */
export interface Settings {
  eras: readonly Era[];
  person: Person;
  quality: Quality;
  /** Reduced motion. */
  calm?: boolean;
  paused?: boolean;
  /** Keeps to the flat eye, and holds no GPU context. */
  flat?: boolean;
  /** Replaces parts of what the renderer is asked to show. */
  stage?: Partial<Stage>;
  /** Edits the snapshot after each rig step, before anything reads it. */
  adjust?: (snapshot: Snapshot) => void;
}
