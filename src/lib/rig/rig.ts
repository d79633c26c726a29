import { STANDARD_REST } from '../model/anatomy.js';
import { takenMm } from '../model/dive.js';
import { clamp, RADIANS_PER_DEGREE, smoothstep, type Vec2 } from '../model/math.js';
import { seededRandom, type Random } from '../model/random.js';
import { ARRIVED_SECONDS, CLOCK_WRAP_SECONDS, restingSnapshot } from '../model/snapshot.js';
import { Attention, type Pointer } from './attention.js';
import { Blink } from './blink.js';
import { FlashBudget } from './budget.js';
import { Gaze } from './gaze.js';
import { hippus, Pupil } from './pupil.js';
import { ticks, TICK_SECONDS, TICKS_PER_SECOND } from './tick.js';

const ENTER_SECONDS = 1.2;
const CALM_ENTER_SECONDS = 0.25;

const FLASH_TICKS = ticks(0.06);
const RED_REFLEX_TICKS = ticks(0.05);
const BLINK_EVERY_SECONDS: Vec2 = [4.5, 9];
/** The eye takes the pointer to be this far in front of it. */
const POINTER_DISTANCE_MM = 52;

/** The living eye: pure, seeded, and moved only by `step` and its inputs. */
export class Rig {
  /** Rewritten in place by every `step`. */
  readonly snapshot = restingSnapshot();
  /** Each cause's part of `snapshot.pupilMm`, in millimetres. They sum to it. */
  readonly shares = { light: 0, flash: 0, escape: 0, near: 0, interest: 0, hippus: 0, enter: 0 };
  readonly attention = new Attention();

  /** The person's resting pupil, which scales the whole response. */
  rest = STANDARD_REST;
  /** Reduced motion. */
  calm = false;
  /** Holds the pose. Cuts and Enter still play, because the visitor asks for them. */
  paused = false;

  #pupil = new Pupil();
  #blink = new Blink();
  #budget = new FlashBudget();
  #gaze: Gaze;
  #random: Random;
  #hippus: (seconds: number) => number;
  #luminance: number;
  #unspentTicks = 0;
  #livedTicks = 0;
  #sinceFlashTicks = Infinity;
  #untilBlinkSeconds = BLINK_EVERY_SECONDS[0];
  #arrivalSeconds = ARRIVED_SECONDS;
  #entering = false;
  #enter = 0;

  constructor(seed: number, luminance: number) {
    this.#random = seededRandom(seed);
    this.#gaze = new Gaze(this.#random);
    this.#hippus = hippus(this.#random);
    this.#luminance = luminance;
    this.#pupil.snap(luminance);
    this.#write();
  }

  get still(): boolean {
    return this.calm || this.paused;
  }

  /** Whether anything is moving faster than the pupil does. */
  get lively(): boolean {
    const flashing = this.#sinceFlashTicks < FLASH_TICKS + RED_REFLEX_TICKS;
    const entering = this.#entering && this.#enter < 1;
    return entering || flashing || this.#blink.moving || this.#gaze.moving;
  }

  /** Whether nothing will change until an input does. */
  get settled(): boolean {
    return this.still && !this.lively && !this.attention.dwelling;
  }

  get isShut(): boolean {
    return this.#blink.amount === 1;
  }

  /** Where the pointer is now; nothing if it has left. */
  point(pointer?: Pointer): void {
    if (this.#entering) return;
    this.attention.point(pointer);
    if (pointer) this.#gaze.follow([angleToDeg(pointer.mm[0]), angleToDeg(pointer.mm[1])]);
    else this.#gaze.release();
  }

  /** Shuts the lids until `reopen`, if the flash budget allows: down, a new picture, up. */
  shut(): boolean {
    return (this.#blink.held ||= this.#budget.request(3));
  }

  /** Puts a new screen in front of the eye. */
  light(luminance: number): void {
    this.#luminance = luminance;
    if (this.#blink.held) this.#arrivalSeconds = 0;
    if (this.still) this.#pupil.snap(luminance);
    this.#write();
  }

  /** Opens the pupil as wide as a long darkness would. */
  adaptToDark(): void {
    if (!this.still) this.#pupil.adaptToDark();
  }

  reopen(): void {
    this.#blink.held = false;
    this.#budget.charge(2);
    this.#untilBlinkSeconds = this.#random(...BLINK_EVERY_SECONDS);
  }

  /** Returns whether it fired, as does `fireFlash`: stillness or the flash budget may refuse. */
  fireBlink(): boolean {
    if (!this.#mayFlicker()) return false;
    this.#blink.start();
    this.#untilBlinkSeconds = this.#random(...BLINK_EVERY_SECONDS);
    return true;
  }

  fireFlash(): boolean {
    if (!this.#mayFlicker()) return false;
    this.#sinceFlashTicks = 0;
    this.#write();
    return true;
  }

  fireSaccade(): void {
    if (!this.still) this.#gaze.glance();
  }

  fireEnter(): void {
    this.#entering = true;
    this.#gaze.follow([0, 0]);
  }

  /** Takes Enter back, for a view that plays it more than once. */
  rewindEnter(): void {
    this.#entering = false;
    this.#enter = 0;
    this.#gaze.release();
  }

  step(seconds: number): void {
    // The allowance stops rounding error in a sum of frame times from dropping a tick.
    for (this.#unspentTicks += seconds * TICKS_PER_SECOND; this.#unspentTicks > 1 - 1e-6;) {
      this.#unspentTicks--;
      this.#tick();
    }
    if (this.calm) {
      this.#pupil.snap(this.#luminance, this.attention.interest);
      this.#gaze.centre();
      this.attention.view.fill(0);
    }
    this.#write();
  }

  #mayFlicker(): boolean {
    return !this.still && !this.#entering && !this.#blink.moving && this.#budget.request(2);
  }

  #tick(): void {
    const { attention, still } = this;
    this.#budget.tick();
    this.#blink.tick(this.calm);
    this.#gaze.tick(still);
    attention.tick(this.#gaze.deg, still);
    const flashing = this.#sinceFlashTicks++ < FLASH_TICKS;
    if (this.#entering) {
      const seconds = this.calm ? CALM_ENTER_SECONDS : ENTER_SECONDS;
      this.#enter = clamp(this.#enter + TICK_SECONDS / seconds);
    }
    if (still) return;
    this.#livedTicks++;
    // However long a slow renderer keeps the lids shut, the response is seen from its start.
    if (this.#blink.held && this.isShut) return;
    this.#pupil.tick(this.#luminance, flashing, attention.nearReflex, attention.interest);
    this.#arrivalSeconds += TICK_SECONDS;
    if ((this.#untilBlinkSeconds -= TICK_SECONDS) < 0) this.fireBlink();
  }

  #write(): void {
    const { snapshot, attention, calm } = this;
    const livedSeconds = this.#livedTicks * TICK_SECONDS;
    if (this.still) this.#arrivalSeconds = ARRIVED_SECONDS;
    snapshot.seconds = livedSeconds % CLOCK_WRAP_SECONDS;
    snapshot.arrivalSeconds = Math.min(this.#arrivalSeconds, ARRIVED_SECONDS);
    snapshot.calm = calm;
    snapshot.enter = this.#enter;
    snapshot.blink = calm ? 0 : this.#blink.amount;
    snapshot.fade = calm ? this.#blink.amount : 0;
    snapshot.flash = Number(this.#sinceFlashTicks < FLASH_TICKS);
    snapshot.redReflex = 1 - clamp((this.#sinceFlashTicks - FLASH_TICKS) / RED_REFLEX_TICKS);
    snapshot.nearReflex = attention.nearReflex;
    snapshot.interest = attention.interest;
    snapshot.hover = smoothstep(0, 1, attention.hover);
    snapshot.press = smoothstep(0, 1, attention.press);
    for (let axis = 0; axis < 2; axis++) {
      snapshot.gazeDeg[axis] = this.#gaze.deg[axis];
      snapshot.pointer[axis] = attention.view[axis];
    }
    this.#gaze.writeWobble(snapshot.wobbleMm);
    this.#writePupil(calm ? 0 : this.#hippus(livedSeconds));
  }

  #writePupil(hippusMm: number): void {
    const { shares, snapshot } = this;
    const pupil = this.#pupil;
    const scale = this.rest / STANDARD_REST;
    const livingMm = (pupil.diameterMm + hippusMm) * scale;
    shares.light = pupil.lightMm * scale;
    shares.flash = pupil.flashMm * scale;
    shares.escape = pupil.escapeMm * scale;
    shares.near = pupil.nearMm * scale;
    shares.interest = pupil.interestMm * scale;
    shares.hippus = hippusMm * scale;
    shares.enter = takenMm(livingMm, snapshot);
    snapshot.pupilMm = livingMm + shares.enter;
  }
}

function angleToDeg(offsetMm: number): number {
  return Math.atan(offsetMm / POINTER_DISTANCE_MM) / RADIANS_PER_DEGREE;
}
