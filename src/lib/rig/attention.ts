import { APEX_MM, LIMBUS_DEPTH_MM, LIMBUS_RADII_MM } from '../model/anatomy.js';
import { clamp, RADIANS_PER_DEGREE, type Vec2 } from '../model/math.js';
import { gain, TICK_SECONDS } from './tick.js';

/** The near reflex sums the distance closed and leaks it, so it measures speed: 20 mm/s is full. */
const NEAR_FULL_MM = 10;
const NEAR_LEAK_GAIN = gain(2);

const INTEREST_DELAY_SECONDS = 0.45;
const AROUSAL_RISE_SECONDS = 1.2;
const AROUSAL_FALL_SECONDS = 1.8;

const HOVER_SECONDS = 0.16;
const PRESS_SECONDS = 0.07;
const POINTER_GAIN = gain(8);

export interface Pointer {
  /** In face space. */
  mm: Vec2;
  /** From −1 to 1 across the viewport, with y up. */
  view: Vec2;
}

/** Moves a level toward 1 or 0, taking `seconds` for the whole way. */
function ramp(level: number, on: boolean, seconds: number): number {
  return clamp(level + (on ? TICK_SECONDS : -TICK_SECONDS) / seconds);
}

/** What the eye makes of the pointer. */
export class Attention {
  pressed = false;
  nearReflex = 0;
  interest = 0;
  hover = 0;
  press = 0;
  readonly view: Vec2 = [0, 0];

  #pointer?: Pointer;
  #hoverSeconds = 0;

  /** Whether a hover has begun that has not yet roused interest. */
  get dwelling(): boolean {
    return this.hover > 0 && this.interest === 0;
  }

  point(pointer?: Pointer): void {
    if (pointer && this.#pointer) {
      const closedMm = Math.hypot(...this.#pointer.mm) - Math.hypot(...pointer.mm);
      this.nearReflex = clamp(this.nearReflex + closedMm / NEAR_FULL_MM);
    }
    this.#pointer = pointer;
  }

  isOnIris(gazeDeg: Vec2): boolean {
    if (!this.#pointer) return false;
    let reach = 0;
    for (let axis = 0; axis < 2; axis++) {
      const irisMm = (APEX_MM - LIMBUS_DEPTH_MM) * Math.sin(gazeDeg[axis] * RADIANS_PER_DEGREE);
      reach += ((this.#pointer.mm[axis] - irisMm) / LIMBUS_RADII_MM[axis]) ** 2;
    }
    return reach <= 1;
  }

  /** While `still`, levels switch rather than ease, and nothing answers the pointer's travel. */
  tick(gazeDeg: Vec2, still: boolean): void {
    const onIris = this.isOnIris(gazeDeg);
    this.#hoverSeconds = onIris ? this.#hoverSeconds + TICK_SECONDS : 0;
    const roused = this.#hoverSeconds > INTEREST_DELAY_SECONDS;
    const arousalSeconds = roused ? AROUSAL_RISE_SECONDS : AROUSAL_FALL_SECONDS;
    this.interest = ramp(this.interest, roused, still ? 0 : arousalSeconds);
    this.hover = ramp(this.hover, onIris, still ? 0 : HOVER_SECONDS);
    this.press = ramp(this.press, onIris && this.pressed, still ? 0 : PRESS_SECONDS);
    this.nearReflex *= still || this.nearReflex < 1e-3 ? 0 : 1 - NEAR_LEAK_GAIN;
    for (let axis = 0; axis < 2 && !still; axis++) {
      this.view[axis] += ((this.#pointer?.view[axis] ?? 0) - this.view[axis]) * POINTER_GAIN;
    }
  }
}
