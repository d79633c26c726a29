import { INNER_CORNER_MM, OUTER_CORNER_MM } from '../../model/lids.js';
import { direction, mix, smoothstep } from '../../model/math.js';
import type { Random } from '../../model/random.js';
import { type Hair, scaled } from './hairs.js';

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
  /** Below 1, more of the row sweeps toward the temple. */
  fanBias: number;
  /** The least that a clump leans sideways. */
  partingDeg: number;
  /** The share that is still short and fine. */
  youngShare: number;
  /** How far a clump may swing sideways as it curls. */
  swingDeg: number;
  paleness: number;
}

const UPPER: LashRow = {
  side: 1,
  clumps: 62,
  clumpSize: 7,
  rootMm: [0.1, 1.05],
  lengthMm: 9,
  widthMm: 0.11,
  leavingDeg: -14,
  tipDeg: 55,
  fanBias: 0.55,
  partingDeg: 10,
  youngShare: 0.16,
  swingDeg: 11,
  paleness: 0.02,
};
const LOWER: LashRow = {
  side: -1,
  clumps: 46,
  clumpSize: 5,
  rootMm: [0.85, 1.5],
  lengthMm: 7,
  widthMm: 0.086,
  leavingDeg: -12,
  tipDeg: -72,
  fanBias: 0.95,
  partingDeg: 6,
  youngShare: 0.35,
  swingDeg: 15,
  paleness: 0.08,
};

/** No lashes grow beside the tear lake. */
const BARE_MARGIN_MM = 4;

/** `length` is the person's, from 0 to 1. */
export function lashes(lid: 'upper' | 'lower', length: number, random: Random): Hair[] {
  const row = lid === 'upper' ? UPPER : LOWER;
  const lengthScale = mix(0.6, 1.4, length);
  const scatter = (spread: number): number => random(-spread, spread) + random(-spread, spread);
  return Array.from({ length: row.clumps }, (_, clump) => {
    const along = ((clump + random()) / row.clumps) ** 0.88;
    const clumpX = mix(INNER_CORNER_MM[0] + BARE_MARGIN_MM, OUTER_CORNER_MM[0] - 0.25, along);
    // Lashes are short and fine by the nose, and fan outward toward the temple.
    const vigour =
      mix(0.42, 1, smoothstep(0, 0.45, along)) * mix(1, 0.8, smoothstep(0.8, 1, along));
    const spreadDeg = mix(-36, 34, along ** row.fanBias) + scatter(7);
    // A lash that grew straight at the camera would foreshorten to a loop, so each leans to one side.
    const fanDeg = spreadDeg + row.partingDeg * Math.sign(spreadDeg);
    const sweepDeg = mix(-4, 12, along) + scatter(row.swingDeg);
    const liftDeg = scatter(6) - (row.side > 0 ? 11 * smoothstep(0.55, 1, along) : 0);
    const clumpLength = row.lengthMm * lengthScale * vigour * random(0.78, 1.12);

    return Array.from({ length: Math.ceil(random(0.3, row.clumpSize)) }, (): Hair => {
      const offsetX = scatter(0.42);
      const grown = random() < row.youngShare ? random(0.35, 0.75) : random(0.85, 1.05);
      const stray = random() < 0.16 ? 3 : 1;
      const half = (clumpLength * grown) / 2;
      const bend = scaled(
        direction(fanDeg + scatter(2.5 * stray), row.leavingDeg + liftDeg + scatter(5)),
        half,
      );
      const curledDeg =
        mix(row.leavingDeg, row.tipDeg, grown * Math.sqrt(vigour)) + liftDeg + scatter(2.5 * stray);
      const end = scaled(direction(fanDeg + sweepDeg + scatter(2.5 * stray), curledDeg), half);
      // Damp lashes cling together at their tips.
      const clingX = (-1.0 * offsetX * grown) / stray;
      // The margin narrows toward both corners.
      const shelf = mix(0.6, 1, smoothstep(0, 0.25, along) * smoothstep(1, 0.85, along));
      const rootMm = random(...row.rootMm) * shelf;
      const widthMm = row.widthMm * mix(0.15, 1, vigour * grown) * random(0.8, 1.15);
      return {
        aRoot: [
          Math.min(clumpX + offsetX, OUTER_CORNER_MM[0]),
          row.side * rootMm,
          row.side,
          widthMm,
        ],
        aBend: [bend[0] + 0.35 * clingX, bend[1], bend[2], row.paleness * random() ** 2],
        aTip: [bend[0] + end[0] + clingX, bend[1] + end[1], bend[2] + end[2], 0.96],
      };
    });
  }).flat();
}
