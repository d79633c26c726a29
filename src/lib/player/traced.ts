// Loaded lazily, with the renderer: nothing here is needed to show the flat eye or to get in.
import type { Era } from '../model/era.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';
import { EyeRenderer } from '../render/renderer.js';
import { Governor } from './governor.js';
import type { Settings } from './settings.js';

/** Changing the scene's scale relights the face, so only a pointer this persistent is worth it. */
const HURRY_AFTER_SECONDS = 1.2;

/** What the traced eye reads from its player. */
export interface Source {
  readonly settings: Settings;
  readonly era: Era;
  readonly snapshot: Snapshot;
  readonly size: { width: number; height: number };
  /** How long the pointer has been moving without a rest. */
  readonly chaseSeconds: number;
  redraw(): void;
}

/** The renderer on its own canvas: sized, governed, and rebuilt after a lost context. */
export class TracedEye {
  readonly canvas = document.createElement('canvas');

  #source: Source;
  #renderer?: EyeRenderer;
  #governor = new Governor();
  #listeners = new AbortController();
  #stage!: Stage;
  #stale = true;
  #resized = true;
  #restored = false;
  #hurried = false;
  #level = 0;
  #ratio = 0;
  #sinceDrawSeconds = 0;
  #waited = false;
  /** Whether the time since the last draw is that frame's plain cost. */
  #measuring = false;

  /** Throws without WebGL2. */
  constructor(source: Source) {
    const { canvas } = this;
    const { signal } = this.#listeners;
    this.#source = source;
    this.#renderer = this.#createRenderer();
    canvas.ariaHidden = 'true';
    // The minimum size covers a viewport that has grown since the last frame.
    canvas.style.cssText =
      'all:initial;position:absolute;top:0;left:0;min-width:100%;min-height:100%;object-fit:cover;' +
      'image-rendering:pixelated;pointer-events:none;visibility:hidden';
    const lose = (event: Event): void => {
      // Without this the browser never restores the context.
      event.preventDefault();
      this.#renderer = undefined;
      source.redraw();
    };
    canvas.addEventListener('webglcontextlost', lose, { signal });
    const restore = (): void => {
      this.#restored = true;
      source.redraw();
    };
    canvas.addEventListener('webglcontextrestored', restore, { signal });
  }

  get lost(): boolean {
    return !this.#renderer;
  }

  get progress(): number {
    return this.#renderer?.progress ?? 1;
  }

  get pending(): boolean {
    return this.#renderer?.pending ?? false;
  }

  get drawable(): boolean {
    return this.#renderer?.drawable ?? false;
  }

  /** Notes that the settings, the era or the size have changed. */
  invalidate(): void {
    this.#stale = true;
  }

  /** Starts a frame. Returns whether the GPU is free for it. */
  begin(seconds: number): boolean {
    if (this.#restored) this.#renderer = this.#createRenderer();
    this.#restored = false;
    this.#sinceDrawSeconds += seconds;
    const busy = this.#renderer?.busy ?? false;
    this.#waited ||= busy;
    if (!busy) this.#restage();
    return !busy;
  }

  /** Does a slice of compiling or baking. Returns whether the picture changed. */
  work(seconds: number): boolean {
    this.#measuring = false;
    return this.#renderer?.work(seconds) ?? false;
  }

  /** Draws the snapshot, unless it is not `urgent` and the idle frame rate says to wait. */
  draw(urgent: boolean): boolean {
    const { settings, snapshot } = this.#source;
    const governor = this.#governor;
    // Below full quality, only hurried frames say anything about the level in force.
    if (this.#measuring && (this.#hurried || !this.#level)) {
      governor.record(this.#sinceDrawSeconds, this.#waited);
    }
    this.#measuring = false;
    if (!urgent && this.#sinceDrawSeconds < governor.idleGapSeconds(settings.quality)) return false;
    this.#restage();
    if (!this.#renderer?.drawable) return false;
    this.#renderer.draw(snapshot);
    if (this.#resized) this.#fit();
    const plain = !snapshot.blink && !snapshot.enter && !snapshot.calm && !settings.paused;
    this.#measuring = plain && settings.quality !== 'high';
    this.#sinceDrawSeconds = 0;
    this.#waited = false;
    return true;
  }

  dispose(): void {
    this.#listeners.abort();
    this.#renderer?.dispose();
    this.canvas.remove();
  }

  #createRenderer(): EyeRenderer {
    this.#restage();
    return new EyeRenderer(this.canvas, this.#stage, this.#source.settings.eras);
  }

  #restage(): void {
    const { settings, era, size, snapshot, chaseSeconds } = this.#source;
    const { level } = this.#governor;
    const hurried = !snapshot.calm && (chaseSeconds > HURRY_AFTER_SECONDS || snapshot.enter > 0);
    const same = hurried === this.#hurried && level === this.#level && era === this.#stage?.era;
    if (same && !this.#stale && devicePixelRatio === this.#ratio) return;
    this.#stale = false;
    this.#resized = true;
    this.#hurried = hurried;
    this.#level = level;
    this.#ratio = devicePixelRatio;
    this.#stage = {
      person: settings.person,
      era,
      lighting: era.lighting,
      subject: 'face',
      medium: true,
      ...this.#governor.cost(settings.quality, size.width, size.height, this.#ratio, hurried),
      ...settings.stage,
    };
    if (!this.#renderer) return;
    this.#renderer.stage = this.#stage;
    this.#renderer.eras = settings.eras;
  }

  /** Maps each canvas pixel onto a whole number of device pixels, even if that overhangs a little. */
  #fit(): void {
    const { width, height, pixelRatio } = this.#stage;
    this.canvas.style.width = `${width / pixelRatio}px`;
    this.canvas.style.height = `${height / pixelRatio}px`;
    this.#resized = false;
  }
}
