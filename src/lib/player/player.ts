import { Timeline } from '../eras/timeline.js';
import type { Era } from '../model/era.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Pointer } from '../rig/attention.js';
import { Rig } from '../rig/rig.js';
import { Clock } from './clock.js';
import type { Settings } from './settings.js';
import type { TracedEye } from './traced.js';

/** How long the lids may wait on a shader before the flat eye stands in. */
const STALL_SECONDS = 2.5;

export interface Hooks {
  /** After each rig step, and before the traced eye is drawn from it. */
  onframe(player: Player): void;
  /** The traced eye cannot run. The flat eye carries on. */
  onerror(error: unknown): void;
  /** Enter has played to its end. */
  onentered?(): void;
}

/** Plays the eye in an element: input → rig → snapshot → `onframe` and the renderer. */
export class Player {
  readonly rig: Rig;
  readonly timeline: Timeline;
  readonly size: { width: number; height: number };
  /** Which eye is on screen. While it is `flat`, the owner draws it from the snapshot. */
  renderer: 'flat' | 'traced' = 'flat';

  #element: HTMLElement;
  #hooks: Hooks;
  #settings: Settings;
  #clock = new Clock((seconds) => this.#frame(seconds));
  #observer: ResizeObserver;
  #traced?: TracedEye;
  /** The import under way, if any. Forgetting it cancels it. */
  #loading?: Promise<void>;
  #failed = false;
  #pointed = false;
  #unshownSeconds = 0;

  /** `element` must be positioned and clip its overflow. The canvas becomes its first child. */
  constructor(element: HTMLElement, first: Era, settings: Settings, hooks: Hooks) {
    this.#element = element;
    this.#hooks = hooks;
    this.#settings = { ...settings };
    this.rig = new Rig(settings.person.seed, first.luminance);
    this.timeline = new Timeline(this.rig, settings.eras, first);
    this.size = { width: element.clientWidth, height: element.clientHeight };
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.size.width = contentRect.width;
      this.size.height = contentRect.height;
      this.redraw();
    });
    this.#observer.observe(element);
    this.update({});
  }

  get settings(): Settings {
    return this.#settings;
  }

  get snapshot(): Snapshot {
    return this.rig.snapshot;
  }

  /** The era on screen. */
  get era(): Era {
    return this.timeline.shown;
  }

  /** How much of the traced eye's preparation is done. With no traced eye to wait for, all of it. */
  get progress(): number {
    return this.#traced?.progress ?? (this.#loading ? 0 : 1);
  }

  update(changes: Partial<Settings>): void {
    const { eras, person, calm, flat } = Object.assign(this.#settings, changes);
    Object.assign(this.rig, { rest: person.rest, calm: Boolean(calm) });
    this.timeline.eras = eras;
    if (flat) this.#dropTraced();
    else if (!this.#traced && !this.#loading && !this.#failed) this.#loadTraced();
    this.redraw();
  }

  /** Cuts to an era, which ends the tour. */
  select(era: Era): void {
    this.timeline.selected = era;
    this.timeline.touring = false;
    this.wake();
  }

  point(pointer?: Pointer): void {
    this.rig.point(pointer);
    this.#pointed = Boolean(pointer);
    if (pointer) this.#traced?.pace.notePointer();
    this.wake();
  }

  enter(): void {
    this.timeline.touring = false;
    this.rig.fireEnter();
    this.wake();
  }

  /** Restarts a sleeping clock. Call it after changing the rig directly. */
  wake(): void {
    this.#clock.wake();
  }

  /** Draws again even if the rig has not moved. */
  redraw(): void {
    this.#traced?.invalidate();
    this.wake();
  }

  dispose(): void {
    this.#clock.dispose();
    this.#observer.disconnect();
    this.#dropTraced();
  }

  /** Whether the flat eye is standing in for a traced eye that is on its way. */
  get #opening(): boolean {
    return this.renderer === 'flat' && (Boolean(this.#loading) || this.#traced?.lost === false);
  }

  #loadTraced(): void {
    const loading = import('./traced.js')
      .then(({ TracedEye }) => {
        if (this.#loading !== loading) return;
        this.#traced = new TracedEye(this);
        this.#loading = undefined;
        this.#element.prepend(this.#traced.canvas);
        this.wake();
      })
      .catch((error) => {
        if (this.#loading === loading) this.#fail(error);
      });
    this.#loading = loading;
  }

  #dropTraced(): void {
    this.#traced?.dispose();
    this.#traced = this.#loading = undefined;
    this.renderer = 'flat';
  }

  #fail(error: unknown): void {
    this.#failed = true;
    this.#dropTraced();
    this.wake();
    this.#hooks.onerror(error);
  }

  /** Returns whether another frame is needed. */
  #frame(seconds: number): boolean {
    const { rig, timeline, snapshot } = this;
    const wasEntered = snapshot.enter === 1;
    // Without a GPU, repainting the flat eye doubles the wait for the traced one. So until then it
    // moves only for the visitor.
    const posing = this.#opening && !this.#pointed && !timeline.cutting;
    rig.paused = this.#settings.paused || posing;
    rig.step(seconds);
    const free = this.#beginTraced(seconds);
    this.#stepTimeline(seconds, free);
    this.#settings.adjust?.(snapshot);
    this.#hooks.onframe(this);
    if (free) this.#endTraced();
    if (snapshot.enter === 1 && !wasEntered) this.#hooks.onentered?.();
    return !rig.settled || timeline.cutting || Boolean(this.#traced?.unfinished);
  }

  #beginTraced(seconds: number): boolean {
    try {
      return this.#traced?.begin(seconds) ?? false;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  #endTraced(): void {
    try {
      this.#traced?.end();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** The timeline moves only in frames that will be seen, so a slow GPU skips no part of a cut. */
  #stepTimeline(seconds: number, free: boolean): void {
    const traced = this.#traced;
    const drawable = traced?.drawable;
    this.#unshownSeconds += seconds;
    if (traced?.lost || (!drawable && this.#unshownSeconds > STALL_SECONDS)) this.#use('flat');
    const flat = this.renderer === 'flat';
    // The lids can start down while the GPU is still busy: that much nobody can miss.
    const starting = this.timeline.phase === 'open' && this.timeline.cutting;
    if (!starting && (drawable ? !free : !flat)) return;
    const { era } = this;
    // The tour waits for the traced eye, so that no era is spent on the opening.
    this.timeline.step(this.#opening ? 0 : this.#unshownSeconds);
    this.#unshownSeconds = 0;
    // `drawable` spoke for the era before the step.
    if (flat && drawable && era === this.era && !this.snapshot.enter) this.#handOver();
  }

  /** The flat eye blinks shut, and the traced eye opens, dark-adapted. */
  #handOver(): void {
    if (this.timeline.phase !== 'changed') return this.timeline.recut();
    this.rig.adaptToDark();
    this.#use('traced');
    this.redraw();
  }

  #use(renderer: 'flat' | 'traced'): void {
    this.renderer = renderer;
    const visibility = renderer === 'flat' ? 'hidden' : 'inherit';
    this.#traced?.canvas.style.setProperty('visibility', visibility);
  }
}
