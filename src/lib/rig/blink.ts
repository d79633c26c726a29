import { clamp } from '../model/math.js';
import { TICK_SECONDS } from './tick.js';

const CLOSE_SECONDS = 0.09;
const SHUT_SECONDS = 0.03;
const OPEN_SECONDS = 0.26;
/** Each half of the fade that stands in for a blink under reduced motion. */
const FADE_SECONDS = 0.16;

/** The lids: they close fast and open slowly. */
export class Blink {
  /** Keeps the lids shut, for a cut. */
  held = false;
  #travel = 0;
  #closingSeconds = 0;

  /** 0 open, 1 shut. Squared, so the lids gather speed going down and lose it going up. */
  get amount(): number {
    return this.#travel ** 2;
  }

  get moving(): boolean {
    return this.held || this.#closingSeconds > 0 || this.#travel > 0;
  }

  start(): void {
    this.#closingSeconds = CLOSE_SECONDS + SHUT_SECONDS;
  }

  tick(calm: boolean): void {
    this.#closingSeconds -= TICK_SECONDS;
    const closing = this.held || this.#closingSeconds > 0;
    const seconds = calm ? FADE_SECONDS : closing ? CLOSE_SECONDS : OPEN_SECONDS;
    this.#travel = clamp(this.#travel + (closing ? TICK_SECONDS : -TICK_SECONDS) / seconds);
  }
}
