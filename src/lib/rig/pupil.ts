import { clamp, TAU } from '../model/math.js';
import type { Random } from '../model/random.js';
import { SCREEN_RANGE_LOG, screenLog, steadyMm } from './light.js';
import { gain, ticks, TICK_SECONDS } from './tick.js';

const DARK_ADAPTED_LOG = -4.3;
const FLASH_LOG = 3.2;
const LATENCY_SECONDS = 0.23;

const CONSTRICT = { gain: gain(5.5), capMm: 4.2 * TICK_SECONDS };
const DILATE = { gain: gain(1.1), capMm: 1.1 * TICK_SECONDS };

/** New light over-constricts by this share of the diameter per log unit, until the retina adapts. */
const ESCAPE_SHARE_PER_LOG = 0.04;
const ADAPTATION_GAIN = gain(1 / 1.5);
/** A share rather than millimetres, so that a pupil already small keeps an opening. */
const NEAR_SHARE = 0.25;
const INTEREST_MM = 0.9;

const HIPPUS_MM = [0.13, 0.1, 0.08, 0.055, 0.035];
const HIPPUS_HZ = [0.07, 0.13, 0.23, 0.37, 0.61];

/** The pupil's restlessness: five slow sines, detuned by the seed so that they never repeat. */
export function hippus(random: Random): (seconds: number) => number {
  const rates = HIPPUS_HZ.map((hz) => TAU * hz * random(0.85, 1.15));
  return (seconds) => {
    let mm = 0;
    for (let i = 0; i < rates.length; i++) mm += HIPPUS_MM[i] * Math.sin(rates[i] * seconds);
    return mm;
  };
}

/**
 * The iris muscle. Every cause's part closes the same share of its own gap in a tick, so the parts
 * always sum to a diameter that obeys the rates and their caps.
 */
export class Pupil {
  lightMm = 0;
  flashMm = 0;
  escapeMm = 0;
  nearMm = 0;
  interestMm = 0;

  /** What the retina saw during the last latency. */
  #seenLog = new Float64Array(ticks(LATENCY_SECONDS));
  #seenFlash = new Uint8Array(ticks(LATENCY_SECONDS));
  #oldest = 0;
  #adaptedLog = 0;
  #escapeShare: number;

  constructor(escapeShare = ESCAPE_SHARE_PER_LOG) {
    this.#escapeShare = escapeShare;
  }

  get diameterMm(): number {
    return this.lightMm + this.flashMm + this.escapeMm + this.nearMm + this.interestMm;
  }

  /** Goes straight to the steady state under this screen. */
  snap(luminance: number, interest = 0): void {
    this.#adapt(screenLog(luminance));
    this.interestMm = INTEREST_MM * interest;
  }

  adaptToDark(): void {
    this.#adapt(DARK_ADAPTED_LOG);
  }

  tick(luminance: number, flashing: boolean, nearReflex: number, interest: number): void {
    const log = this.#seenLog[this.#oldest];
    const flashLog = FLASH_LOG * this.#seenFlash[this.#oldest];
    this.#seenLog[this.#oldest] = screenLog(luminance);
    this.#seenFlash[this.#oldest] = Number(flashing);
    this.#oldest = (this.#oldest + 1) % this.#seenLog.length;
    this.#adaptedLog += (log - this.#adaptedLog) * ADAPTATION_GAIN;

    const lightMm = steadyMm(log);
    const flashMm = steadyMm(log + flashLog) - lightMm;
    const unadaptedLog = clamp(log - this.#adaptedLog, 0, SCREEN_RANGE_LOG);
    const escapeMm = -this.#escapeShare * unadaptedLog * lightMm;
    const nearMm = -NEAR_SHARE * nearReflex * lightMm;
    const interestMm = INTEREST_MM * interest;

    const gapMm = lightMm + flashMm + escapeMm + nearMm + interestMm - this.diameterMm;
    const muscle = gapMm < 0 ? CONSTRICT : DILATE;
    const closed = Math.min(muscle.gain, muscle.capMm / Math.abs(gapMm));
    this.lightMm += (lightMm - this.lightMm) * closed;
    this.flashMm += (flashMm - this.flashMm) * closed;
    this.escapeMm += (escapeMm - this.escapeMm) * closed;
    this.nearMm += (nearMm - this.nearMm) * closed;
    this.interestMm += (interestMm - this.interestMm) * closed;
  }

  #adapt(log: number): void {
    this.#seenLog.fill(log);
    this.#seenFlash.fill(0);
    this.#adaptedLog = log;
    this.lightMm = steadyMm(log);
    this.flashMm = this.escapeMm = this.nearMm = this.interestMm = 0;
  }
}
