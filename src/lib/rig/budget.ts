import { TICK_SECONDS } from './tick.js';

/** WCAG 2.3.1 allows three flashes, six changes of brightness, in any second. This keeps under it. */
const SECONDS_PER_CHANGE = 0.22;

/** The one allowance that cuts, blinks and the camera flash all draw on. */
export class FlashBudget {
  #owedSeconds = 0;

  /** Pays for this many changes of brightness, unless earlier ones are still being paid off. */
  request(changes: number): boolean {
    if (this.#owedSeconds > 0) return false;
    this.charge(changes);
    return true;
  }

  /** Pays for changes that cannot be refused. */
  charge(changes: number): void {
    this.#owedSeconds = Math.max(this.#owedSeconds, changes * SECONDS_PER_CHANGE);
  }

  tick(): void {
    this.#owedSeconds -= TICK_SECONDS;
  }
}
