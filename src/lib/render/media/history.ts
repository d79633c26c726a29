import { mix } from '../../model/math.js';
import { CLOCK_WRAP_SECONDS, type Snapshot } from '../../model/snapshot.js';

export const HISTORY_LENGTH = 64;
export const HISTORY_STEP_SECONDS = 0.1;

/** Longer than any medium remembers. */
const FORGOTTEN_SECONDS = HISTORY_LENGTH * HISTORY_STEP_SECONDS;

/** What the media know of earlier frames. While the clock stands still, a frame depends on none. */
export class History {
  /** The pupil's diameter at even steps of time, newest first. */
  readonly pupilMm: number[] = Array(HISTORY_LENGTH).fill(0);
  /** The age of the newest of them, in steps. */
  phase = 0;
  /** Since the previous frame, or an age if nothing may trail. */
  elapsedSeconds = FORGOTTEN_SECONDS;
  #seconds = NaN;
  #lastMm = NaN;

  record({ seconds, pupilMm, calm }: Snapshot): void {
    const elapsed = (seconds - this.#seconds + CLOCK_WRAP_SECONDS) % CLOCK_WRAP_SECONDS;
    const running = !calm && elapsed > 0 && elapsed < FORGOTTEN_SECONDS;
    if (running) {
      const steps = elapsed / HISTORY_STEP_SECONDS;
      for (this.phase += steps; this.phase >= 1;) {
        this.pupilMm.copyWithin(1, 0)[0] = mix(pupilMm, this.#lastMm, --this.phase / steps);
      }
    } else if (pupilMm !== this.#lastMm) {
      this.pupilMm.fill(pupilMm);
      this.phase = 0;
    }
    this.elapsedSeconds = running ? elapsed : FORGOTTEN_SECONDS;
    this.#seconds = seconds;
    this.#lastMm = pupilMm;
  }

  /** For a frame whose predecessor was in another medium, or of another size. */
  cut(): void {
    this.elapsedSeconds = FORGOTTEN_SECONDS;
  }
}
