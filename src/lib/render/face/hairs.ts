// Where each hair grows and how it curves. Lengths are millimetres; see `shaders/face/hair.vert`.
import { INNER_CORNER_MM, OUTER_CORNER_MM } from '../../model/lids.js';
import { direction, mix, smoothstep, type Vec3 } from '../../model/math.js';
import type { Random } from '../../model/random.js';

export type Hair = Record<'aRoot' | 'aBend' | 'aTip', number[]>;

interface LashRow {
  side: 1 | -1;
  clumps: number;
  /** The most lashes in one clump. */
  clumpSize: number;
  /** How far from the margin the roots lie. */
  rootMm: [number, number];
  lengthMm: number;
  widthMm: number;
  /** Elevation of the lash as it leaves the lid, and at its tip. */
  leavingDeg: number;
  tipDeg: number;
}

const UPPER: LashRow = {
  side: 1,
  clumps: 70,
  clumpSize: 6,
  rootMm: [0.2, 0.95],
  lengthMm: 8,
  widthMm: 0.1,
  leavingDeg: -15,
  tipDeg: 62,
};
const LOWER: LashRow = {
  side: -1,
  clumps: 50,
  clumpSize: 3,
  rootMm: [0.9, 1.5],
  lengthMm: 5.8,
  widthMm: 0.066,
  leavingDeg: -8,
  tipDeg: -70,
};

/** No lashes grow beside the tear lake. */
const BARE_MARGIN_MM = 3.6;

function scaled(vector: Vec3, length: number): Vec3 {
  return [vector[0] * length, vector[1] * length, vector[2] * length];
}

function lashRow(row: LashRow, lengthScale: number, random: Random): Hair[] {
  const scatter = (spread: number): number => random(-spread, spread) + random(-spread, spread);
  return Array.from({ length: row.clumps }, (_, clump) => {
    const along = ((clump + random()) / row.clumps) ** 0.88;
    const clumpX = mix(INNER_CORNER_MM[0] + BARE_MARGIN_MM, OUTER_CORNER_MM[0] - 0.25, along);
    // Lashes are short and fine by the nose, and fan outward toward the temple.
    const vigour = mix(0.35, 1, smoothstep(0, 0.5, along)) * mix(1, 0.8, smoothstep(0.8, 1, along));
    const fanDeg = mix(-24, 42, along) + scatter(10);
    const sweepDeg = mix(-8, 12, along) + scatter(19);
    const liftDeg = scatter(7) - (row.side > 0 ? 14 * smoothstep(0.6, 1, along) : 0);
    const clumpLength = row.lengthMm * lengthScale * vigour * random(0.8, 1.1);

    return Array.from({ length: Math.ceil(random(0.3, row.clumpSize)) }, (): Hair => {
      const offsetX = scatter(0.33);
      const grown = random() < 0.3 ? random(0.35, 0.8) : random(0.85, 1.05);
      const stray = random() < 0.22 ? 3 : 1;
      const half = (clumpLength * grown) / 2;
      const bend = scaled(
        direction(fanDeg + scatter(4 * stray), row.leavingDeg + liftDeg + scatter(6)),
        half,
      );
      const curledDeg = mix(row.leavingDeg, row.tipDeg, grown) + liftDeg + scatter(4 * stray);
      const end = scaled(direction(fanDeg + sweepDeg + scatter(4 * stray), curledDeg), half);
      // Damp lashes cling together at their tips.
      const clingX = (-offsetX * grown) / stray;
      const rootMm = random(...row.rootMm) * mix(1, 0.55, smoothstep(0.85, 1, along));
      const widthMm = row.widthMm * mix(0.45, 1, vigour * grown) * random(0.8, 1.15);
      return {
        aRoot: [
          Math.min(clumpX + offsetX, OUTER_CORNER_MM[0]),
          row.side * rootMm,
          row.side,
          widthMm,
        ],
        aBend: [bend[0] + 0.35 * clingX, bend[1], bend[2], 0.03 * random() ** 4],
        aTip: [bend[0] + end[0] + clingX, bend[1] + end[1], bend[2] + end[2], 0.96],
      };
    });
  }).flat();
}

/** `length` is the person's, from 0 to 1. */
export function lashes(length: number, random: Random): Hair[] {
  return [LOWER, UPPER].flatMap((row) => lashRow(row, mix(0.6, 1.4, length), random));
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

/** The brow's hairs stand up by the nose, then lie over and converge along its spine. */
export function brow(random: Random): Hair[] {
  return Array.from({ length: BROW_HAIRS }, () => {
    const along = random() ** 1.1;
    const stray = random() < 0.09 ? 1.9 : 1;
    const across = (random(-1, 1) + random(-1, 1)) * 0.62 * stray;
    const spineMm = 18.4 - 10 * (along - 0.56) ** 2;
    const y = spineMm + across * mix(3.9, 1.7, along ** 2);
    const headingDeg = mix(66, 24, smoothstep(0, 0.28, along)) - 42 * along ** 2 - 17 * across;
    return lyingHair(
      [mix(-18, 23, along), y, random(0.05, 0.1) / Math.sqrt(stray)],
      [headingDeg + random(-10, 10), random(-32, -4), random(3.5, 7.5) / stray],
      [0.09 * random() ** 2, mix(0.55, 0.92, smoothstep(0, 0.15, along))],
    );
  });
}

const VELLUS_HAIRS = 700;

/** Fine, nearly colourless hairs on the skin round the lids. */
export function vellus(random: Random): Hair[] {
  return Array.from({ length: VELLUS_HAIRS }, () => {
    const [x, y] = [random(-22, 22), random(-20, 17)];
    const headingDeg = (y > 0 ? 25 : -55) - 1.3 * x * Math.sign(y);
    return lyingHair(
      [x, y, random(0.014, 0.026)],
      [headingDeg + random(-25, 25), random(-40, 40), random(0.6, 1.7)],
      [random() < 0.25 ? 0.1 : 0.7, 0.4],
    );
  });
}
