// Loaded lazily, with the renderer: nothing here is needed to show the flat eye or to get in.
import type { Stage } from '../model/stage.js';
import { EyeRenderer } from '../render/renderer.js';
import { Governor } from './governor.js';
import { Pace } from './pace.js';
import type { Player } from './player.js';

/** Between idle frames, on a GPU that cannot keep up while it also prepares the other eras. */
const STRAINED_GAP_SECONDS = 0.25;
/** On a software renderer the page is painted in the same queue, and takes this long to answer an input. */
const ANSWER_FRAMES = 4;

// The minimum size covers a viewport that has grown since the last frame.
const CANVAS_CSS =
  'all:initial;position:absolute;top:0;left:0;min-width:100%;min-height:100%;object-fit:cover;' +
  'image-rendering:pixelated;pointer-events:none;visibility:hidden';

/** The renderer on its own canvas: sized, governed, and rebuilt after a lost context. */
export class TracedEye {
  readonly canvas = document.createElement('canvas');
  readonly pace: Pace;

  #player: Player;
  #renderer?: EyeRenderer;
  #governor = new Governor();
  #listeners = new AbortController();
  #restored = false;
  #stage!: Stage;
  #fitted?: Stage;
  #staged = { stale: true, hurried: false, level: 0, ratio: 0 };
  #sinceWorkSeconds = 0;
  #sinceDrawSeconds = 0;
  #waited = false;
  #worked = false;
  /** Frames for which preparation still gives way to a key or a press. */
  #yieldFrames = 0;
  /** Whether the time since the last draw is that frame's plain cost. */
  #measuring = false;

  /** Throws without WebGL2. */
  constructor(player: Player) {
    const { canvas } = this;
    const { signal } = this.#listeners;
    this.#player = player;
    this.pace = new Pace(player.rig);
    this.#renderer = this.#createRenderer();
    canvas.ariaHidden = 'true';
    canvas.style.cssText = CANVAS_CSS;
    const lose = (event: Event): void => {
      // Without this the browser never restores the context.
      event.preventDefault();
      this.#renderer = undefined;
      this.#restored = false;
      player.redraw();
    };
    const restore = (): void => {
      this.#restored = true;
      player.redraw();
    };
    canvas.addEventListener('webglcontextlost', lose, { signal });
    canvas.addEventListener('webglcontextrestored', restore, { signal });
    // One more than it waits, so that a held key still leaves a frame to work in.
    const giveWay = (): number => (this.#yieldFrames ||= ANSWER_FRAMES + 1);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, giveWay, { signal });
  }

  get lost(): boolean {
    return !this.#renderer;
  }

  get progress(): number {
    return this.#renderer?.progress ?? 1;
  }

  get drawable(): boolean {
    return this.#renderer?.drawable ?? false;
  }

  /** Whether it needs another frame even if the rig has settled. */
  get unfinished(): boolean {
    if (!this.#renderer) return false;
    // The frame after the last slice of work reports its progress.
    const preparing = this.#renderer.pending || this.#worked;
    return preparing || (this.#player.renderer === 'traced' && this.pace.owed);
  }

  /** Notes that the settings or the size have changed. */
  invalidate(): void {
    this.#staged.stale = this.pace.dirty = true;
  }

  /** Starts a frame. Returns whether the GPU is free for it. */
  begin(seconds: number): boolean {
    if (this.#restored) this.#renderer = this.#createRenderer();
    this.#restored = false;
    this.#sinceWorkSeconds += seconds;
    this.#sinceDrawSeconds += seconds;
    this.pace.step(seconds);
    const free = this.#renderer?.busy === false;
    this.#waited ||= !free;
    if (free) this.#restage();
    return free;
  }

  /** Ends a frame for which the GPU was free: prepares a little, and draws if a frame is due. */
  end(): void {
    const { settings, snapshot, timeline } = this.#player;
    const renderer = this.#renderer;
    if (!renderer) return;
    // Below full quality, only hurried frames say anything about the level in force.
    if (this.#measuring && (this.#staged.hurried || !this.#staged.level)) {
      this.#governor.record(this.#sinceDrawSeconds, this.#waited);
    }
    this.#restage();

    this.#yieldFrames = Math.max(this.#yieldFrames - 1, 0);
    // Other eras are prepared only while no cut or dive could be spoiled by a stall.
    const held = this.#yieldFrames || snapshot.enter || (renderer.drawable && timeline.cutting);
    const working = renderer.pending && !held;
    if (working && renderer.work(this.#sinceWorkSeconds)) this.pace.dirty = true;
    this.#sinceWorkSeconds = 0;
    this.#worked = working;

    const strained = working && this.#waited;
    const gapSeconds = strained
      ? STRAINED_GAP_SECONDS
      : this.#governor.idleGapSeconds(settings.quality);
    const showing = this.#player.renderer === 'traced' && renderer.drawable;
    const drawing = showing && this.pace.isDue(this.#sinceDrawSeconds >= gapSeconds);
    this.#measuring = drawing && !working && this.pace.typical && settings.quality !== 'high';
    if (!drawing) return;
    renderer.draw(snapshot);
    this.#fit();
    this.pace.noteDrawn();
    this.#sinceDrawSeconds = 0;
    this.#waited = false;
  }

  dispose(): void {
    this.#listeners.abort();
    this.#renderer?.dispose();
    this.canvas.remove();
  }

  #createRenderer(): EyeRenderer {
    this.#restage();
    const renderer = new EyeRenderer(this.canvas, this.#stage, this.#player.settings.eras);
    this.#governor.maxSidePx = renderer.maxSidePx;
    this.invalidate();
    return renderer;
  }

  #restage(): void {
    const { settings, era, size } = this.#player;
    const { hurried } = this.pace;
    const { level } = this.#governor;
    const ratio = devicePixelRatio;
    const last = this.#staged;
    const sameCost = hurried === last.hurried && level === last.level && ratio === last.ratio;
    if (sameCost && !last.stale && era === this.#stage.era) return;
    if (ratio !== last.ratio) this.#watchRatio();
    this.#staged = { stale: false, hurried, level, ratio };
    this.#stage = {
      person: settings.person,
      era,
      lighting: era.lighting,
      subject: 'face',
      ...this.#governor.cost(settings.quality, size.width, size.height, ratio, hurried),
      ...settings.stage,
    };
    this.pace.dirty = true;
    if (this.#renderer) Object.assign(this.#renderer, { stage: this.#stage, eras: settings.eras });
  }

  /** A move to another monitor need not resize anything, so it would not wake a resting eye. */
  #watchRatio(): void {
    const options = { signal: this.#listeners.signal, once: true };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', () => this.#player.redraw(), options);
  }

  /** Maps each canvas pixel onto a whole number of device pixels, even if that overhangs a little. */
  #fit(): void {
    if (this.#fitted === this.#stage) return;
    const { width, height, pixelRatio } = (this.#fitted = this.#stage);
    this.canvas.style.width = `${width / pixelRatio}px`;
    this.canvas.style.height = `${height / pixelRatio}px`;
  }
}
