import { INNER_CORNER_MM, OUTER_CORNER_MM } from '../../model/lids.js';
import { direction, mix, smoothstep, type Vec2 } from '../../model/math.js';
import type { Random } from '../../model/random.js';
import { type Hair, scaled } from './hairs.js';

/** A pair is for the lashes nearest the globe, then the furthest. */
interface LashRow {
  side: 1 | -1;
  count: number;
  clumps: number;
  /** How far from the margin the roots lie. */
  rootMm: Vec2;
  lengthMm: number;
  widthMm: number;
  /** A lash's elevation as it leaves the lid, and how far it then curls. */
  leavingDeg: Vec2;
  curlDeg: number;
  /** How much lower the lashes hang at the outer corner. By the nose they rise instead. */
  droopDeg: number;
  /** Below 1, more of the row sweeps toward the temple. */
  fanBias: number;
  /** The share that is still short and fine. */
  youngShare: number;
  /** How far a clump may swing sideways. */
  swingDeg: number;
  paleness: number;
}

const UPPER: LashRow = {
  side: 1,
  count: 236,
  clumps: 58,
  rootMm: [0.15, 1.25],
  lengthMm: 10,
  widthMm: 0.086,
  leavingDeg: [-16, 2],
  curlDeg: 53,
  droopDeg: 12,
  fanBias: 0.5,
  youngShare: 0.25,
  swingDeg: 15,
  paleness: 0.05,
};
const LOWER: LashRow = {
  side: -1,
  count: 104,
  clumps: 33,
  rootMm: [0.85, 1.6],
  lengthMm: 6.4,
  widthMm: 0.058,
  leavingDeg: [-8, -24],
  curlDeg: -56,
  droopDeg: 0,
  fanBias: 0.6,
  youngShare: 0.33,
  swingDeg: 33,
  paleness: 0.16,
};

/** No lashes grow beside the tear lake. */
const BARE_MARGIN_MM = 3.6;
/** A lash that grew straight at the camera would foreshorten to a loop, so each leans this far aside. */
const PARTING_DEG = 7;
const STRAY_SHARE = 0.22;

function rootX(along: number): number {
  return mix(INNER_CORNER_MM[0] + BARE_MARGIN_MM, OUTER_CORNER_MM[0] - 0.1, along);
}

/** `length` is the person's, from 0 to 1. Roots are evenly spread, and tips cling to a nearby clump's. */
export function lashes(lid: 'upper' | 'lower', length: number, random: Random): Hair[] {
  const row = lid === 'upper' ? UPPER : LOWER;
  const scatter = (spread: number): number => random(-spread, spread) + random(-spread, spread);
  const spread = (share: number): number => share ** 0.86;
  const clumps = Array.from({ length: row.clumps }, (_, clump) => {
    const along = spread((clump + random()) / row.clumps);
    // They fan out toward the nose and the temple.
    const fanDeg = mix(-29, 29, along ** row.fanBias) + scatter(row.swingDeg / 2);
    return {
      x: rootX(along),
      cling: random(0.7, 1.15),
      depth: (0.62 * clump + random(0, 0.3)) % 1,
      // The two sides interleave, or the parting would show as a bald patch.
      fanDeg: fanDeg + PARTING_DEG * Math.sign(fanDeg + 3 * Math.sin(7 * clump)),
      sweepDeg: mix(-9, 12, along) + scatter(row.swingDeg),
      lengthMm: row.lengthMm * mix(0.6, 1.4, length) * random(0.72, 1.14),
    };
  });

  return Array.from({ length: row.count }, (_, lash): Hair => {
    const share = (lash + random()) / row.count;
    const along = spread(share);
    const clump = clumps[Math.floor(mix(share, random(), 1.5 / row.clumps) * row.clumps)];
    const depth = mix(clump.depth, random(), 0.25);
    const stray = random() < STRAY_SHARE ? 3 : 1;
    // They are short and fine toward both corners.
    const vigour =
      mix(0.66, 1, smoothstep(0, 0.3, along)) * mix(1, 0.52, smoothstep(0.8, 1.02, along));
    const grown = random() < row.youngShare ? random(0.4, 0.75) : random(0.85, 1.05);
    const half = (clump.lengthMm * vigour * grown) / 2;

    const leavingDeg =
      mix(...row.leavingDeg, depth) -
      (stray - 1) * 6 * random() ** 3 * (1 - along ** 4) +
      row.droopDeg * (1.1 * (1 - along) ** 4 - along ** 4) +
      scatter(2 * stray);
    const tipDeg = leavingDeg + row.curlDeg * grown ** 0.5 * vigour + scatter(2 * stray);
    const bend = scaled(direction(clump.fanDeg + scatter(2 * stray), leavingDeg), half);
    const end = scaled(direction(clump.fanDeg + clump.sweepDeg + scatter(2 * stray), tipDeg), half);
    const clingX = (clump.cling * (clump.x - rootX(along)) * grown) / stray;
    // The margin narrows toward both corners.
    const shelf = mix(0.6, 1, smoothstep(0, 0.25, along) * smoothstep(1, 0.85, along));
    const rootMm = mix(...row.rootMm, mix(depth, random(), 0.75)) * shelf;
    const widthMm = row.widthMm * mix(0.1, 1, vigour * grown) * random(0.5, 1.25);
    return {
      aRoot: [rootX(along), row.side * rootMm, row.side, widthMm],
      aBend: [bend[0] + 0.35 * clingX, bend[1], bend[2], row.paleness * (0.3 + 2 * random() ** 3)],
      aTip: [bend[0] + end[0] + clingX, bend[1] + end[1], bend[2] + end[2], 0.96],
    };
  });
}

/** Shorter upper lashes, which only a shut lid shows. They fill out the fringe toward the nose. */
export function underRow(length: number, random: Random): Hair[] {
  return lashes('upper', length - 0.2, random).filter(({ aRoot: [x] }) => x < random(-9, 2));
}

/** The pale swelling that a lash grows from, and its reddish pit. They are drawn as tints. */
export function follicle({ aRoot: [x, y, side], aBend }: Hair, random: Random): Hair[] {
  return [
    [0.4, 0.6, 0.46],
    [0.08, 0.28, 0.24],
  ].map(([aboveMm, widthMm, paleness]) => ({
    aRoot: [x, y + aboveMm, side, widthMm * random(0.6, 1.2)],
    aBend: [0.08 * aBend[0], -0.14, 0, paleness],
    aTip: [0.16 * aBend[0], -0.46, 0, random(0.45, 0.85)],
  }));
}

/** A short, fine hair beside a lash. */
export function companion({ aRoot: [x, y, side], aBend, aTip }: Hair, random: Random): Hair {
  const fine = random(0.15, 0.45);
  const asideMm = random(-0.4, 0.4);
  return {
    aRoot: [x + asideMm, y + random(-0.9, 0.1), side, random(0.02, 0.04)],
    aBend: [...scaled(aBend, fine), 0.3 * random() ** 2],
    aTip: [...scaled([aTip[0] + 5 * asideMm, aTip[1], aTip[2]], fine), 0.45],
  };
}
