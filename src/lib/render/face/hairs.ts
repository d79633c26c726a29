// Where each hair grows and how it curves. Lengths are millimetres; see `shaders/face/hair.vert`.
import { browSpineMm } from '../../model/brow.js';
import { direction, mix, smoothstep, type Vec3 } from '../../model/math.js';
import type { Random } from '../../model/random.js';

export type Hair = Record<'aRoot' | 'aBend' | 'aTip', number[]>;

export function scaled(vector: number[], length: number): Vec3 {
  return [vector[0] * length, vector[1] * length, vector[2] * length];
}

/** A hair that lies along the skin, heading `headingDeg` up from screen right and then turning. */
export function lyingHair(
  root: [x: number, y: number, widthMm: number],
  [headingDeg, turnDeg, lengthMm]: Vec3,
  [paleness, opacity]: [number, number],
): Hair {
  const [x, y] = scaled(direction(90, headingDeg), lengthMm / 2);
  const [endX, endY] = scaled(direction(90, headingDeg + turnDeg), lengthMm / 2);
  return {
    aRoot: [root[0], root[1], 0, root[2]],
    aBend: [x, y, 0.12 * lengthMm, paleness],
    aTip: [x + endX, y + endY, 0.14 * lengthMm, opacity],
  };
}

const BROW_TUFTS = 380;
const TUFT_HAIRS = 3;
const STRAYS = 420;

/** The brow's hairs stand up by the nose, then lie over and converge along its spine, in loose tufts. */
export function brow(random: Random): Hair[] {
  return Array.from({ length: BROW_TUFTS }, () => {
    const along = random() ** 1.05;
    const across = random(-0.9, 0.9) + random(-0.3, 0.3);
    const x = mix(-20, 24, along);
    const y = browSpineMm(x) + across * mix(3.3, 2.3, along);
    const headingDeg =
      mix(62, 22, smoothstep(0, 0.25, along)) - 32 * along ** 2 - 20 * across + random(-10, 10);
    // They are shorter and finer toward the brow's ends and edges.
    const vigour =
      (mix(0.35, 1, smoothstep(0, 0.24, along)) * mix(1, 0.6, smoothstep(0.45, 1, along))) /
      (1 + 0.6 * across ** 2);
    // One broad, faint stroke stands for the shade under the tuft.
    const shade = lyingHair(
      [x, y - 0.3, 0.9],
      [headingDeg, -15, 6 * vigour],
      [0.02, 0.12 * vigour ** 2],
    );
    const hairs = Array.from({ length: TUFT_HAIRS }, () => {
      const asideMm = random(-0.7, 0.7);
      return lyingHair(
        [x + random(-1, 1), y + asideMm, random(0.045, 0.12) * vigour ** 0.7],
        [
          headingDeg - 11 * asideMm + random(-7, 7),
          random(-52, 16),
          random(2.5, 8) * vigour ** 0.5,
        ],
        [0.03 + 0.2 * random() ** 3, 1],
      );
    });
    return [shade, ...hairs];
  }).flat();
}

/** Below the brow its hairs thin out into fine down. */
export function strays(random: Random): Hair[] {
  return Array.from({ length: STRAYS }, () => {
    const x = random(-14, 21);
    const below = random() ** 0.9;
    const y = browSpineMm(x) - mix(2, 6.5 - Math.abs(x - 2) / 6, below);
    const vigour = (1 - 0.88 * below) * random() ** 1.5;
    return lyingHair(
      [x, y, 0.02 + 0.085 * vigour],
      [32 - 1.7 * x + random(-15, 15), random(-60, 0), 1.2 + 7 * vigour],
      [0.26 + 0.4 * below * random(), 1],
    );
  });
}

/** The soft shade round a lying hair's root, which seats it in the skin. It is drawn as a tint. */
export function seat({ aRoot: [x, y, , widthMm], aBend, aTip }: Hair): Hair {
  return {
    aRoot: [x - 0.1 * aBend[0], y - 0.08, 0, 3.5 * widthMm],
    aBend: [...scaled(aBend, 0.6), 0],
    aTip: [...scaled(aTip, 0.6), 0.34],
  };
}
