/** Returns a number in [min, max), by default [0, 1). */
export type Random = (min?: number, max?: number) => number;

/** A Weyl sequence through MurmurHash3's finaliser: the same seed gives the same numbers anywhere. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (min = 0, max = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (max - min);
  };
}
