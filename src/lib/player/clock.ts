/** A longer gap was a stall, not a frame: the eye carries on from where it stopped. */
const LONGEST_FRAME_SECONDS = 1;
/** The length given to the first frame after a sleep, so that the input that woke it takes effect. */
const WAKING_FRAME_SECONDS = 1 / 60;

/** Calls `frame` for as long as it asks for more and the page is visible. Asleep, it costs nothing. */
export class Clock {
  #frame: (seconds: number) => boolean;
  #request = 0;
  #lastMs?: number;
  #disposed = false;

  constructor(frame: (seconds: number) => boolean) {
    this.#frame = frame;
    document.addEventListener('visibilitychange', this.#restart);
  }

  wake(): void {
    if (!this.#disposed && !document.hidden) this.#request ||= requestAnimationFrame(this.#tick);
  }

  dispose(): void {
    this.#disposed = true;
    document.removeEventListener('visibilitychange', this.#restart);
    cancelAnimationFrame(this.#request);
  }

  #restart = (): void => {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastMs = undefined;
    this.wake();
  };

  #tick = (nowMs: number): void => {
    const seconds =
      this.#lastMs === undefined ? WAKING_FRAME_SECONDS : (nowMs - this.#lastMs) / 1000;
    this.#request = 0;
    if (this.#frame(Math.min(seconds, LONGEST_FRAME_SECONDS))) this.wake();
    this.#lastMs = this.#request ? nowMs : undefined;
  };
}
