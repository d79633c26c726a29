// Down and flakes: the finest things that lie on the skin.
import { direction, mix, smoothstep, type Vec2 } from '../../model/math.js';
import type { Random } from '../../model/random.js';
import { type Hair, lyingHair } from './hairs.js';

/** A part of the skin. */
interface Patch {
  place(random: Random): Vec2;
  downHairs: number;
  longestDownMm: number;
  downOpacity: number;
  flakes: number;
}

export const SHUT_LID: Patch = {
  place(random) {
    const x = random(-9, 9) + random(-2, 2);
    return [x, random(-3.6 + 0.026 * x * x, 3 - 0.016 * x * x)];
  },
  downHairs: 400,
  longestDownMm: 1.5,
  downOpacity: 0.42,
  flakes: 160,
};

export const ROUND_LIDS: Patch = {
  place(random) {
    const [across, up] = direction(90, random(0, 360));
    // The upper lid is drawn afresh in every frame, so nothing kept lies there.
    const outMm = random(4.5 * smoothstep(-0.35, -0.1, up), 7);
    return [across * (13.5 + outMm) - 1, up * (6.2 + outMm) - 0.3];
  },
  downHairs: 900,
  longestDownMm: 1.6,
  downOpacity: 0.72,
  flakes: 130,
};

/** Whether a hair of `ROUND_LIDS` lies on skin that a blink relights, which would wipe it from the kept face. */
export function isRelit({ aRoot: [x, y] }: Hair): boolean {
  return Math.hypot(x / 17, y / 10.5) < 1 && y < 0;
}

/** Flakes of dry skin. They are drawn as tints. */
export function flakes(patch: Patch, random: Random): Hair[] {
  return Array.from({ length: patch.flakes }, () => {
    const [x, y] = patch.place(random);
    const size = random() ** 4;
    return lyingHair(
      [x, y, mix(0.05, 0.1, size)],
      [random(0, 360), random(-90, 90), mix(0.09, 0.24, size)],
      [0.85, 0.6],
    );
  });
}

/** Fine, nearly colourless down sweeps away from the nose. It is drawn as a tint. */
export function down(patch: Patch, random: Random): Hair[] {
  return Array.from({ length: patch.downHairs }, () => {
    const [x, y] = patch.place(random);
    const size = random() ** 2;
    return lyingHair(
      [x, y, mix(0.018, 0.034, size)],
      [
        8 + 36 * Math.tanh(y / 6) - 1.2 * x + random(-22, 22),
        random(-85, -15),
        mix(0.5, patch.longestDownMm, size),
      ],
      [random() < 0.25 ? 0.1 : 0.85, patch.downOpacity],
    );
  });
}
