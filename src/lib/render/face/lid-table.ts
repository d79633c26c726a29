import { LID_COLUMNS, LID_X_MM, type LidCurves, lidCurves } from '../../model/lids.js';
import { DEFAULT_PERSON, type Person } from '../../model/person.js';
import { AT_REST, type Snapshot } from '../../model/snapshot.js';
import type { Gpu } from '../gpu.js';

const MIDDLE_COLUMN = LID_COLUMNS >> 1;
const USUAL_UPPER_MM = lidCurves(DEFAULT_PERSON, AT_REST).upperMm[MIDDLE_COLUMN];
/** A person's crease sits higher by this share of their wider opening. */
const CREASE_FOLLOW = 0.7;

/** Hands the lid margins to the shaders; see `shaders/common/lids.glsl`. */
export class LidTable {
  readonly curves: LidCurves = { upperMm: [], lowerMm: [] };
  readonly #resting: LidCurves = { upperMm: [], lowerMm: [] };
  readonly #rows: number[] = [];
  readonly #gpu: Gpu;
  #person?: Person;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    gpu.set({ uLids: this.#rows, uLidXMm: LID_X_MM });
  }

  pose(person: Person, snapshot: Snapshot): void {
    const now = lidCurves(person, snapshot, this.curves);
    const resting = this.#resting;
    if (person !== this.#person) lidCurves((this.#person = person), AT_REST, resting);
    for (let column = 0, at = 0; column < LID_COLUMNS; column++) {
      this.#rows[at++] = now.upperMm[column];
      this.#rows[at++] = now.lowerMm[column];
      this.#rows[at++] = resting.upperMm[column];
      this.#rows[at++] = resting.lowerMm[column];
    }
    this.#gpu.set({
      uBlink: snapshot.blink,
      uCreaseRiseMm: CREASE_FOLLOW * (resting.upperMm[MIDDLE_COLUMN] - USUAL_UPPER_MM),
    });
  }
}
