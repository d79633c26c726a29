import { dive } from '../model/dive.js';
import type { Rig } from '../rig/rig.js';

/** The gaze has settled once the pointer has rested this long. */
const SETTLE_SECONDS = 0.3;
/** Changing the scene's scale relights the face, so only a chase this long is worth it. */
const HURRY_AFTER_SECONDS = 1.5;
/** The quick part of an era's arrival. */
const ARRIVING_SECONDS = 1.5;
/** From here on the pupil fills the screen. */
const INSIDE_PUPIL_FALL = 0.9;
/** All that can change in a still eye's picture without a change of stage. */
const POSE = ['pupilMm', 'blink', 'redReflex', 'hover', 'press'] as const;

/** Which frames are worth tracing, and which may be less than sharp. */
export class Pace {
  /** The picture has changed for some reason other than the rig. */
  dirty = true;

  #rig: Rig;
  #drawnPose = POSE.map(() => NaN);
  #fallen = false;
  #pointerRestSeconds = Infinity;
  #chaseSeconds = 0;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  /** Whether speed matters more than sharpness. */
  get hurried(): boolean {
    const { calm, enter } = this.#rig.snapshot;
    return !calm && (this.#chaseSeconds > HURRY_AFTER_SECONDS || enter > 0);
  }

  /** Whether this frame's cost is a fair sample: blinks and dives cost more, and pass. */
  get typical(): boolean {
    const { snapshot, still } = this.#rig;
    return !still && !snapshot.blink && !snapshot.enter;
  }

  /** Whether the canvas is behind a still eye. */
  get owed(): boolean {
    return this.dirty || POSE.some((name, i) => this.#rig.snapshot[name] !== this.#drawnPose[i]);
  }

  notePointer(): void {
    this.#pointerRestSeconds = 0;
  }

  step(seconds: number): void {
    const chasing = this.#pointerRestSeconds < SETTLE_SECONDS && !this.#rig.still;
    this.#chaseSeconds = chasing ? this.#chaseSeconds + seconds : 0;
    this.#pointerRestSeconds += seconds;
  }

  /** `idleOver` says whether the idle frame rate allows a frame in which only the pupil moves. */
  isDue(idleOver: boolean): boolean {
    const { snapshot, calm, paused, lively } = this.#rig;
    if (calm) return this.owed;
    // Inside the pupil all is black, and the reveal can have the GPU to itself.
    if (this.#fallen && snapshot.enter) return this.dirty;
    if (paused) return lively || this.owed;
    const eager = this.#chaseSeconds > 0 || snapshot.arrivalSeconds < ARRIVING_SECONDS;
    return idleOver || lively || eager || this.dirty;
  }

  noteDrawn(): void {
    const { snapshot, still } = this.#rig;
    this.dirty = false;
    this.#fallen = snapshot.enter > 0 && dive(snapshot).fall > INSIDE_PUPIL_FALL;
    if (still) this.#drawnPose = POSE.map((name) => snapshot[name]);
  }
}
