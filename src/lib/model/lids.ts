import { GAZE_LIMITS_DEG } from './anatomy.js';
import { clamp, mix, smoothstep, type Vec2 } from './math.js';
import type { Person } from './person.js';
import type { Snapshot } from './snapshot.js';

export const INNER_CORNER_MM: Vec2 = [-14.3, -1.9];
export const OUTER_CORNER_MM: Vec2 = [12.3, 0.1];

/** Columns sit at even steps of an angle whose cosine is x, so they crowd into the rounded corners. */
export const LID_COLUMNS = 49;

/** The lid margins in face space: their heights at each of `LID_X_MM`, from the inner corner out. */
export interface LidCurves {
  upperMm: number[];
  lowerMm: number[];
}

const UPPER_HEIGHT_MM = 5.22;
const LOWER_DEPTH_MM = 4.55;
/** How far each margin moves for a degree of pitch: the upper lid keeps pace with the limbus. */
const UPPER_FOLLOW_MM = 0.16;
const LOWER_FOLLOW_MM = 0.055;
/** The lower lid rises this far to meet a blink. */
const LOWER_RISE_MM = 0.2;
/** A blink draws the outer corner down. */
const CORNER_DROP_MM = 1.95;

/** Half the opening that is left just inside each corner. */
const CORNER_GAP_MM = 0.95;

const ALONG = Array.from(
  { length: LID_COLUMNS },
  (_, column) => (1 - Math.cos((Math.PI * column) / (LID_COLUMNS - 1))) / 2,
);

export const LID_X_MM = ALONG.map((along) => mix(INNER_CORNER_MM[0], OUTER_CORNER_MM[0], along));

/** Rises from 0 at each corner to 1 at `peak`. A low `fullness` is almond-shaped, a high one round. */
function arch(along: number, peak: number, fullness: number): number {
  const skewed = along ** (Math.log(0.5) / Math.log(peak));
  return (4 * skewed * (1 - skewed)) ** (1 / fullness);
}

/** Holds the margins apart right up to each corner, which makes it round rather than pointed. */
function cornerGap(along: number): number {
  return CORNER_GAP_MM * Math.sqrt(Math.tanh(along * 28) * Math.tanh((1 - along) * 28));
}

/** Toward the nose both margins level out around the tear lake. */
function lake(along: number, depth: number, reach: number): number {
  return 1 - depth * (1 - smoothstep(0.02, reach, along));
}

/** No real margin is a perfect curve. */
function ripple(along: number, phase: number): number {
  return 1 + 0.014 * Math.sin(19 * along + phase) + 0.008 * Math.sin(43 * along + 2 * phase);
}

const CORNER_LINE = ALONG.map((along) => mix(INNER_CORNER_MM[1], OUTER_CORNER_MM[1], along));
const CORNER_DROP = ALONG.map((along) => CORNER_DROP_MM * along ** 13);
const GAP = ALONG.map(cornerGap);
/** The share of the gap that a blink takes up: all of it at the outer corner, where the seam would hook upward. */
const GAP_CLOSING = ALONG.map((along) => mix(0.8, 1, along));
/** A blink closes the corners first, while the lid hangs back over the cornea. */
const ZIP = ALONG.map((along) => 0.85 - 1.3 * arch(along, 0.48, 1));
const UPPER_ARCH = ALONG.map(
  (along) => arch(along, 0.43, mix(1.4, 1.02, along)) * lake(along, 0.68, 0.2) * ripple(along, 3.6),
);
const LOWER_ARCH = ALONG.map(
  (along) => arch(along, 0.57, 1.16) * lake(along, 0.72, 0.33) * ripple(along, 4),
);

/** The margins for this pose. Pass `curves` to have them written in place. */
export function lidCurves(
  { lids }: Pick<Person, 'lids'>,
  { gazeDeg, blink }: Pick<Snapshot, 'gazeDeg' | 'blink'>,
  curves: LidCurves = { upperMm: [], lowerMm: [] },
): LidCurves {
  const pitchDeg = clamp(gazeDeg[1], -2 * GAZE_LIMITS_DEG[1], GAZE_LIMITS_DEG[1]);
  const wideMm = mix(-1.3, 1.3, lids);
  const upper = UPPER_HEIGHT_MM - CORNER_GAP_MM + wideMm + UPPER_FOLLOW_MM * pitchDeg;
  const lower =
    LOWER_DEPTH_MM -
    CORNER_GAP_MM +
    wideMm / 4 -
    LOWER_FOLLOW_MM * pitchDeg -
    LOWER_RISE_MM * blink;
  for (let column = 0; column < LID_COLUMNS; column++) {
    const gap = GAP[column];
    const lineMm = CORNER_LINE[column] - CORNER_DROP[column] * blink;
    const lowerMm = lineMm - gap * (1 - blink * GAP_CLOSING[column]) - lower * LOWER_ARCH[column];
    curves.lowerMm[column] = lowerMm;
    const fallen = blink + ZIP[column] * blink * (1 - blink);
    curves.upperMm[column] = mix(lineMm + gap + upper * UPPER_ARCH[column], lowerMm, fallen);
  }
  return curves;
}
