// Where each hair grows and how it curves. Lengths are millimetres; see `shaders/face/hair.vert`.
import { direction, mix, smoothstep, TAU, type Vec3 } from '../../model/math.js';
import type { Random } from '../../model/random.js';

export type Hair = Record<'aRoot' | 'aBend' | 'aTip', number[]>;

export function scaled(vector: Vec3, length: number): Vec3 {
  return [vector[0] * length, vector[1] * length, vector[2] * length];
}

/** A hair that lies along the skin, heading `headingDeg` up from screen right and then turning. */
function lyingHair(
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

const BROW_HAIRS = 1500;
const STRAY_SHARE = 0.4;

/** The brow's hairs stand up by the nose, then lie over and converge along its spine. */
export function brow(random: Random): Hair[] {
  return Array.from({ length: BROW_HAIRS }, () => {
    const along = random() ** 1.1;
    // Strays are short and fine, and thin out down toward the lid.
    const stray = random() < STRAY_SHARE * along;
    const across = (random(-1, 1) + random(-1, 1) + random(-1, 1)) * 0.5;
    const spineMm = 19 - 17 * (along - 0.55) ** 2;
    const belowMm = stray ? 2 + mix(1, 5, along) * random() ** 1.6 : 0;
    const y = spineMm - belowMm + across * (stray ? 0.5 : mix(3.9, 1.5, along ** 1.5));
    const headingDeg =
      mix(66, 22, smoothstep(0, 0.28, along)) - 34 * along ** 2 - 21 * across + 3.5 * belowMm;
    const vigour = 1 / (1 + 0.13 * belowMm);
    return lyingHair(
      [mix(-19, 24, along), y, random(0.035, 0.1) * vigour],
      [headingDeg + random(-12, 12), random(-42, 6), random(3, 7) * vigour],
      [0.16 * random() ** 4, mix(0.55, 0.92, smoothstep(0, 0.15, along))],
    );
  });
}

const VELLUS_HAIRS = 700;

/** Fine, nearly colourless hairs on the skin round the lids. */
export function vellus(random: Random): Hair[] {
  return Array.from({ length: VELLUS_HAIRS }, () => {
    // They keep clear of the lids.
    const [angle, reach] = [random(0, TAU), random(1, 2)];
    const [x, y] = [16 * reach * Math.cos(angle) - 1, 9 * reach * Math.sin(angle)];
    const headingDeg = (y > 0 ? 25 : -55) - 1.3 * x * Math.sign(y);
    return lyingHair(
      [x, y, random(0.018, 0.032)],
      [headingDeg + random(-25, 25), random(-70, 70), random(0.6, 1.6)],
      [random() < 0.25 ? 0.1 : 0.75, 0.26],
    );
  });
}
