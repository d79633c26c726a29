/** The rig advances in fixed ticks, so its state depends on the time and never on the frame rate. */
export const TICKS_PER_SECOND = 1000;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** The share of a gap that closes in one tick, when speed is `ratePerSecond` times the gap. */
export function gain(ratePerSecond: number): number {
  return 1 - Math.exp(-ratePerSecond * TICK_SECONDS);
}
