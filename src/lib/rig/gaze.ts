import { GAZE_LIMITS_DEG } from '../model/anatomy.js';
import { clampToEllipse, TAU, type Vec2 } from '../model/math.js';
import type { Random } from '../model/random.js';
import { gain, TICK_SECONDS } from './tick.js';
import { wobble, WOBBLE_LIMIT_MM } from './wobble.js';

/** The main sequence: a saccade lasts 21 ms, plus 2.2 ms for each degree. */
const SACCADE_BASE_SECONDS = 0.021;
const SACCADE_SECONDS_PER_DEG = 0.0022;
const REFRACTORY_SECONDS = 0.15;
/** Pursuit closes smaller errors than this; larger ones take a saccade. */
const CATCH_UP_DEG = 2.5;
const PURSUIT_GAIN = gain(9);
const PURSUIT_CAP_DEG = 30 * TICK_SECONDS;

const WANDER_SECONDS: Vec2 = [1.8, 4.4];
/** A glance's reach, as a share of the gaze limits. Every other one returns to the viewer. */
const WANDER_REACH: Vec2 = [0.18, 0.42];
const MICROSACCADE_SECONDS: Vec2 = [0.6, 1.7];
const MICROSACCADE_DEG = 0.3;
const DRIFT_DEG_PER_SECOND = 0.12;

const WOBBLE_MM_PER_DEG = 0.025;

/** Minimum jerk, which gives a saccade its bell of speed. */
function travelled(share: number): number {
  return share ** 3 * (10 - 15 * share + 6 * share ** 2);
}

/** Where the eye looks. It follows a target if it has one, and wanders if not. */
export class Gaze {
  readonly deg: Vec2 = [0, 0];

  #random: Random;
  #following = false;
  #target: Vec2 = [0, 0];
  /** Fixation is never exact: this error drifts, and microsaccades renew it. */
  #slip: Vec2 = [0, 0];
  #drift: Vec2 = [0, 0];
  #from: Vec2 = [0, 0];
  #jump: Vec2 = [0, 0];
  #jumpSeconds = SACCADE_BASE_SECONDS;
  #sinceJumpSeconds = 1;
  #wanderSeconds = WANDER_SECONDS[1];
  #microsaccadeSeconds = MICROSACCADE_SECONDS[1];

  constructor(random: Random) {
    this.#random = random;
  }

  /** Whether a saccade or its wobble is under way. */
  get moving(): boolean {
    return this.#sinceJumpSeconds < this.#jumpSeconds + REFRACTORY_SECONDS;
  }

  follow(targetDeg: Vec2): void {
    this.#following = true;
    this.#target = clampToEllipse(targetDeg, GAZE_LIMITS_DEG);
  }

  release(): void {
    this.#following = false;
    this.#wanderSeconds = WANDER_SECONDS[0] / 2;
  }

  /** Looks across to the other side at once. */
  glance(): void {
    this.#target = [GAZE_LIMITS_DEG[0] * (this.deg[0] > 0 ? -0.6 : 0.6), 0];
    this.#wanderSeconds = WANDER_SECONDS[0];
    this.#saccade();
  }

  /** Looks straight ahead without moving there. */
  centre(): void {
    this.deg.fill(0);
    this.#jump.fill(0);
    this.#sinceJumpSeconds = 1;
  }

  /** While `holding`, a saccade in flight lands and nothing new starts. */
  tick(holding: boolean): void {
    const inFlight = this.#sinceJumpSeconds < this.#jumpSeconds;
    this.#sinceJumpSeconds += TICK_SECONDS;
    if (inFlight) {
      const share = travelled(Math.min(1, this.#sinceJumpSeconds / this.#jumpSeconds));
      this.#place(this.#from[0] + this.#jump[0] * share, this.#from[1] + this.#jump[1] * share);
    } else if (!holding) {
      if (!this.#following && (this.#wanderSeconds -= TICK_SECONDS) < 0) this.#wander();
      this.#fixate();
    }
  }

  /** The iris falls behind during a saccade, and rings when the globe stops. */
  writeWobble(wobbleMm: Vec2): void {
    const sinceLanding = this.#sinceJumpSeconds - this.#jumpSeconds;
    const swing =
      sinceLanding < 0 ? this.#sinceJumpSeconds / this.#jumpSeconds : wobble(sinceLanding);
    const mmPerDeg = Math.min(WOBBLE_MM_PER_DEG, WOBBLE_LIMIT_MM / length(this.#jump));
    wobbleMm[0] = -this.#jump[0] * mmPerDeg * swing;
    wobbleMm[1] = -this.#jump[1] * mmPerDeg * swing;
  }

  #fixate(): void {
    this.#slip[0] += this.#drift[0];
    this.#slip[1] += this.#drift[1];
    this.#microsaccadeSeconds -= TICK_SECONDS;
    const yaw = this.#error(0);
    const pitch = this.#error(1);
    const errorDeg = Math.sqrt(yaw * yaw + pitch * pitch);
    if (!this.moving && (errorDeg > CATCH_UP_DEG || this.#microsaccadeSeconds < 0)) {
      this.#saccade();
    } else {
      const closed = Math.min(PURSUIT_GAIN, PURSUIT_CAP_DEG / errorDeg);
      this.#place(this.deg[0] + yaw * closed, this.deg[1] + pitch * closed);
    }
  }

  #wander(): void {
    const reach = length(this.#target) ? 0 : this.#random(...WANDER_REACH);
    const angle = this.#random(0, TAU);
    this.#target[0] = reach * GAZE_LIMITS_DEG[0] * Math.cos(angle);
    this.#target[1] = reach * GAZE_LIMITS_DEG[1] * Math.sin(angle);
    this.#wanderSeconds = this.#random(...WANDER_SECONDS) / (reach ? 2 : 1);
    this.#microsaccadeSeconds = 0;
  }

  #saccade(): void {
    for (let axis = 0; axis < 2; axis++) {
      this.#slip[axis] = this.#random(-1, 1) * MICROSACCADE_DEG;
      this.#drift[axis] = this.#random(-1, 1) * DRIFT_DEG_PER_SECOND * TICK_SECONDS;
      this.#from[axis] = this.deg[axis];
      this.#jump[axis] = this.#error(axis);
    }
    this.#jumpSeconds = SACCADE_BASE_SECONDS + SACCADE_SECONDS_PER_DEG * length(this.#jump);
    this.#sinceJumpSeconds = 0;
    this.#microsaccadeSeconds = this.#random(...MICROSACCADE_SECONDS);
  }

  #error(axis: number): number {
    return this.#target[axis] + this.#slip[axis] - this.deg[axis];
  }

  /** `clampToEllipse`, in place: this runs every tick. */
  #place(yaw: number, pitch: number): void {
    const reach = (yaw / GAZE_LIMITS_DEG[0]) ** 2 + (pitch / GAZE_LIMITS_DEG[1]) ** 2;
    const excess = Math.sqrt(Math.max(1, reach));
    this.deg[0] = yaw / excess;
    this.deg[1] = pitch / excess;
  }
}

function length(vector: Vec2): number {
  return Math.sqrt(vector[0] ** 2 + vector[1] ** 2);
}
