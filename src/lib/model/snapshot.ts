import { IRIS_RADIUS_MM, STANDARD_REST } from './anatomy.js';
import type { Vec2 } from './math.js';

/** Shaders see time modulo this, so that it never loses precision. */
export const CLOCK_WRAP_SECONDS = 600;
/** Every era has finished arriving by now, and `arrivalSeconds` stops here. */
export const ARRIVED_SECONDS = 3;

/** Everything that moves, at one instant. The rig writes it; the stores and both eyes read it. */
export interface Snapshot {
  /** The rig's clock, wrapped. It stands still while paused and under reduced motion. */
  seconds: number;
  /** The physical opening, hippus and Enter included. */
  pupilMm: number;
  /** Yaw and pitch, positive to screen right and up. */
  gazeDeg: Vec2;
  /** How far the middle of the iris trails the globe after a saccade. */
  wobbleMm: Vec2;
  /** 0 open, 1 shut. */
  blink: number;
  /** What stands in for a blink under reduced motion: 0 clear, 1 black. The overlay draws it. */
  fade: number;
  /** The flash's light on the face and its glow in the pupil, each 0 to 1. */
  flash: number;
  redReflex: number;
  /** Strength of the near reflex and of hover interest, each 0 to 1. */
  nearReflex: number;
  interest: number;
  /** The sign's states, each eased from 0 to 1. */
  hover: number;
  press: number;
  /** The pointer, from −1 to 1 across the viewport with y up. It eases to the centre when away. */
  pointer: Vec2;
  /** Since the lids began to reopen on the era shown. */
  arrivalSeconds: number;
  /** Linear progress of Enter, 0 to 1; `dive` turns it into motion. */
  enter: number;
  /** Reduced motion: nothing may animate, trail or flicker, and Enter has no dive. */
  calm: boolean;
}

/** An open eye looking straight ahead, long after its era arrived. */
export function restingSnapshot(): Snapshot {
  return {
    seconds: 0,
    pupilMm: 2 * STANDARD_REST * IRIS_RADIUS_MM,
    gazeDeg: [0, 0],
    wobbleMm: [0, 0],
    blink: 0,
    fade: 0,
    flash: 0,
    redReflex: 0,
    nearReflex: 0,
    interest: 0,
    hover: 0,
    press: 0,
    pointer: [0, 0],
    arrivalSeconds: ARRIVED_SECONDS,
    enter: 0,
    calm: false,
  };
}

export const AT_REST: Readonly<Snapshot> = restingSnapshot();

/** Whether a pose has moved by about a pixel: repainting for less only takes time from loading. */
export function isVisibleChange(from: Snapshot, to: Snapshot): boolean {
  const turnDeg = Math.hypot(to.gazeDeg[0] - from.gazeDeg[0], to.gazeDeg[1] - from.gazeDeg[1]);
  const levels = ['blink', 'enter', 'calm', 'flash', 'redReflex', 'hover', 'press'] as const;
  return (
    turnDeg > 0.08 ||
    Math.abs(to.pupilMm - from.pupilMm) > 0.03 ||
    levels.some((level) => to[level] !== from[level])
  );
}
