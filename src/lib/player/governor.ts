import { MAX_RELIEF_STEPS, type Stage } from '../model/stage.js';

/** Keeps GPU memory in bounds under `auto`. */
const MAX_PIXELS = 2.4e6;

/** What each level gives up while the eye is in motion. From level 1 it also drops to CSS pixels. */
const LEVELS = [
  { reliefSteps: MAX_RELIEF_STEPS, sceneScale: 1 },
  { reliefSteps: 1, sceneScale: 1 },
  { reliefSteps: 1, sceneScale: 0.7 },
  { reliefSteps: 1, sceneScale: 0.5 },
];

/** Slower than a 30 Hz cap. Frames between the two count as slow only if they waited for the GPU. */
const SLOW_SECONDS = 1 / 25;
const FAST_SECONDS = 1 / 48;
const WINDOW_FRAMES = 6;
const WINDOW_SECONDS = 0.6;
/** The lowest level has to cut frame time to this share of the highest's, or it buys nothing. */
const WORTHWHILE_SHARE = 0.87;
const IDLE_GAP_SECONDS = 1 / 35;
const MAX_IDLE_GAP_SECONDS = 0.25;

export type Quality = 'auto' | 'high' | 'low';
export type Cost = Pick<Stage, 'width' | 'height' | 'pixelRatio' | 'reliefSteps' | 'sceneScale'>;

/** Decides what a frame may cost, from how long recent frames took. */
export class Governor {
  level = 0;
  /** The longest side of a canvas that this GPU can draw. */
  maxSidePx = Infinity;

  #frames = 0;
  #waits = 0;
  #totalSeconds = 0;
  #longestSeconds = 0;
  #frameSeconds = 0;
  #fullQualitySeconds = 0;
  /** A frame time that lower quality was found not to improve. */
  #futileSeconds = 0;
  #fastWindows = 0;
  /** Fast windows needed to climb a level. It doubles with each climb, so quality cannot flap. */
  #patience = 4;

  /** The least time between frames while only the pupil moves: a slow GPU rests half the time. */
  idleGapSeconds(quality: Quality): number {
    if (quality === 'high' || (quality === 'auto' && !this.level)) return 0;
    const slow = this.#frameSeconds > SLOW_SECONDS;
    return slow ? Math.min(2 * this.#frameSeconds, MAX_IDLE_GAP_SECONDS) : IDLE_GAP_SECONDS;
  }

  /** Takes the time between two frames drawn back to back, and whether the GPU held the second up. */
  record(seconds: number, waited: boolean): void {
    this.#frames++;
    this.#waits += Number(waited);
    this.#totalSeconds += seconds;
    this.#longestSeconds = Math.max(this.#longestSeconds, seconds);
    // One hitch is not a slow device, so the longest frame is left out.
    const usualSeconds = this.#totalSeconds - this.#longestSeconds;
    if (this.#frames < WINDOW_FRAMES || usualSeconds < WINDOW_SECONDS) return;
    this.#frameSeconds = usualSeconds / (this.#frames - 1);
    this.#judge(this.#frameSeconds, this.#waits > this.#frames / 2);
    this.#frames = this.#waits = this.#totalSeconds = this.#longestSeconds = 0;
  }

  /** The canvas and effort for a viewport. Only `hurried` frames are ever less than sharp. */
  cost(quality: Quality, width: number, height: number, ratio: number, hurried: boolean): Cost {
    const level = { auto: this.level, high: 0, low: Math.max(this.level, 1) }[quality];
    const { reliefSteps, sceneScale } = LEVELS[hurried ? level : 0];
    const overCap = quality === 'high' ? 0 : ratio * Math.sqrt((width * height) / MAX_PIXELS);
    // Device pixels for each traced one.
    const coarseness = Math.max(1, overCap, level ? ratio : 1);
    // The canvas shrinks by whole numbers only, so that a medium's cells stay exact. It goes below
    // CSS pixels only on a screen so large that it still nearly fills the cap.
    const divisor = Math.max(
      1,
      Math.min(Math.ceil(coarseness), Math.floor(ratio)),
      Math.floor(overCap * 1.1),
      Math.ceil((Math.max(width, height) * ratio) / this.maxSidePx),
    );
    return {
      width: Math.max(1, Math.ceil((width * ratio) / divisor - 0.01)),
      height: Math.max(1, Math.ceil((height * ratio) / divisor - 0.01)),
      pixelRatio: ratio / divisor,
      reliefSteps: quality === 'low' ? 1 : reliefSteps,
      sceneScale: Math.min(1, divisor / coarseness) * sceneScale,
    };
  }

  #judge(seconds: number, gpuBound: boolean): void {
    const slow = seconds > Math.max(gpuBound ? FAST_SECONDS : SLOW_SECONDS, this.#futileSeconds);
    this.#fastWindows = seconds < FAST_SECONDS ? this.#fastWindows + 1 : 0;
    if (this.level === 0) this.#fullQualitySeconds = seconds;
    if (slow && this.level < LEVELS.length - 1) {
      this.level++;
    } else if (slow && !gpuBound && seconds > this.#fullQualitySeconds * WORTHWHILE_SHARE) {
      this.level = 0;
      this.#futileSeconds = seconds / WORTHWHILE_SHARE ** 2;
    } else if (this.level > 0 && this.#fastWindows >= this.#patience) {
      this.level--;
      this.#fastWindows = 0;
      this.#patience *= 2;
    }
  }
}
