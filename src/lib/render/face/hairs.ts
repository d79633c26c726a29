// Where each hair grows and how it curves. Lengths are millimetres; see `shaders/face/hair.vert`.
import { direction, mix, smoothstep, TAU, type Vec3 } from '../../model/math.js';
import type { Random } from '../../model/random.js';

export type Hair = Record<'aRoot' | 'aBend' | 'aTip', number[]>;

export function scaled(vector: number[], length: number): Vec3 {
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

const BROW_TUFTS = 480;
const TUFT_HAIRS = 3;

/** The brow's hairs stand up by the nose, then lie over and converge along its spine, in loose tufts. */
export function brow(random: Random): Hair[] {
  return Array.from({ length: BROW_TUFTS }, () => {
    const along = random();
    const across = (random(-1, 1) + random(-1, 1) + random(-1, 1)) * 0.66;
    const x = mix(-20, 24, along);
    const y = 18.2 - 17 * (along - 0.62) ** 2 + across * mix(4, 2.9, along ** 1.5);
    const headingDeg =
      mix(62, 20, smoothstep(0, 0.25, along)) - 32 * along ** 2 - 24 * across + random(-11, 11);
    // They are shorter, finer and paler toward the brow's head and edges.
    const vigour = mix(0.5, 1, smoothstep(0, 0.35, along)) / (1 + 1.1 * across ** 2);
    // One broad, faint stroke stands for the shade under the tuft.
    const shade = lyingHair(
      [x, y - 0.3, 0.9],
      [headingDeg, -15, 6 * vigour],
      [0.02, 0.13 * vigour ** 2],
    );
    const hairs = Array.from({ length: TUFT_HAIRS }, () => {
      const asideMm = random(-0.7, 0.7);
      return lyingHair(
        [x + random(-1, 1), y + asideMm, random(0.04, 0.12) * vigour],
        [
          headingDeg - 11 * asideMm + random(-7, 7),
          random(-48, 14),
          random(2.5, 8) * vigour ** 0.5,
        ],
        [0.012 + 0.12 * random() ** 6, 0.95],
      );
    });
    return [shade, ...hairs];
  }).flat();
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
      [x, y, random(0.022, 0.04)],
      [headingDeg + random(-25, 25), random(-70, 70), random(0.7, 1.8)],
      [random() < 0.25 ? 0.1 : 0.8, 0.25],
    );
  });
}
