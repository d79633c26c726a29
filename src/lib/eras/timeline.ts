import type { Era } from '../model/era.js';
import { neighbour } from './neighbour.js';

/** With its cut, an era of the tour lasts about three seconds. */
const TOUR_SECONDS = 2.9;

/** What the timeline needs of the eye. `shut` and `fireFlash` refuse when the flash budget is spent. */
export interface Eye {
  readonly isShut: boolean;
  readonly still: boolean;
  shut(): boolean;
  light(luminance: number): void;
  reopen(): void;
  fireFlash(): boolean;
}

/**
 * Which era is on screen. The selection moves freely, and the picture follows it by one cut at a
 * time, to whatever is selected when the lids meet: so there is never a queue of blinks.
 */
export class Timeline {
  eras: readonly Era[];
  selected: Era;
  shown: Era;
  touring = false;
  /** A cut shows the shut lid in the old era, then in the new one, and only then opens. */
  phase: 'open' | 'closing' | 'shut' | 'changed' = 'open';

  #eye: Eye;
  #cutOwed = false;
  #flashOwed = false;
  #dwellSeconds = 0;

  constructor(eye: Eye, eras: readonly Era[], first: Era) {
    this.#eye = eye;
    this.eras = eras;
    this.selected = this.shown = first;
  }

  /** Whether a cut is owed or under way. */
  get cutting(): boolean {
    return this.phase !== 'open' || this.#cutOwed || this.selected !== this.shown;
  }

  /** Asks for a cut even if the era stays the same. */
  recut(): void {
    this.#cutOwed = true;
  }

  /** Call once for each frame that will really be shown, with the time that counts toward the tour. */
  step(tourSeconds: number): void {
    const eye = this.#eye;
    if (this.phase === 'changed') {
      eye.reopen();
      this.phase = 'open';
    } else if (this.phase === 'shut') {
      this.#change();
    } else if (this.phase === 'closing') {
      if (eye.isShut) this.phase = 'shut';
    } else if (this.cutting) {
      if (eye.shut()) this.phase = 'closing';
    } else if (eye.still) {
      this.#flashOwed = false;
    } else {
      if (this.#flashOwed && eye.fireFlash()) this.#flashOwed = false;
      this.#tour(tourSeconds);
    }
  }

  #change(): void {
    this.shown = this.selected;
    this.#eye.light(this.shown.luminance);
    this.#flashOwed = Boolean(this.shown.flash);
    this.#cutOwed = false;
    this.#dwellSeconds = 0;
    this.phase = 'changed';
  }

  #tour(seconds: number): void {
    if (!this.touring) return;
    this.#dwellSeconds += seconds;
    if (this.#dwellSeconds < TOUR_SECONDS) return;
    this.selected = neighbour(this.eras, this.selected, 1);
    this.touring = this.selected !== this.eras.at(-1);
  }
}
