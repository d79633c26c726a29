// The lids are built on a plain ellipse about the origin, then bent onto the traced eye's opening.
import { LID_COLUMNS, lidCurves, INNER_CORNER_MM, OUTER_CORNER_MM } from '../model/lids.js';
import { mix, type Vec2 } from '../model/math.js';
import type { Person } from '../model/person.js';
import { arc, crescent, type Polygon } from './arcs.js';

export const LID_SEGMENTS = LID_COLUMNS - 1;

/** A lid overlaps the white, so that no pale rim shows at its edge. */
const LID_OVERLAP = 1.05;
/** From corner to corner and from crease to crease. */
export const LID_RADII_MM: Vec2 = [(OUTER_CORNER_MM[0] - INNER_CORNER_MM[0]) / 2, 8.6];
export const SCLERA_RADII_MM = LID_RADII_MM.map((radius) => radius / LID_OVERLAP) as Vec2;

const MIDDLE = LID_SEGMENTS / 2;
const CENTRE_MM = INNER_CORNER_MM.map((inner, axis) => mix(inner, OUTER_CORNER_MM[axis], 0.5));
const TILT = (OUTER_CORNER_MM[1] - CENTRE_MM[1]) / LID_RADII_MM[0];
const UNIT_ARC = arc([1, 1], LID_SEGMENTS);

/** Each traced margin's height over an ellipse's, column by column. */
const BENDS = Object.values(lidCurves({ lids: 0.5 }, { gazeDeg: [0, 0], blink: 0 })).map(
  (margin: number[]) =>
    UNIT_ARC.map(([x, y], column) => {
      const height = margin[column] - CENTRE_MM[1] - x * LID_RADII_MM[0] * TILT;
      return y < 0.01 ? 0 : height / (margin[MIDDLE] - CENTRE_MM[1]) / y;
    }),
);

/** Its edge runs from the top of the ellipse, when `open` is 1, to the bottom, when it is 0. */
export function eyelid(open: number): Polygon {
  return crescent(LID_RADII_MM, 2 * open - 1, LID_SEGMENTS);
}

/** How open each lid is when its edge meets the traced margin. The lower one is a mirrored eyelid. */
export function openings(
  person: Person,
  gazeDeg: Vec2,
  blink: number,
): [upper: number, lower: number] {
  const { upperMm, lowerMm } = lidCurves(person, { gazeDeg, blink });
  const share = (margin: number[]): number => (margin[MIDDLE] - CENTRE_MM[1]) / LID_RADII_MM[1];
  return [(1 + share(upperMm)) / 2, (1 - share(lowerMm)) / 2];
}

/** Takes an arc, or two, into face space. At an `almond` of 0 the ellipse keeps its shape. */
export function bend(points: Vec2[], almond: number): Vec2[] {
  return points.map(([x, y], index) => {
    const column = Math.min(index, 2 * LID_SEGMENTS + 1 - index);
    const height = y * mix(1, BENDS[y > 0 ? 0 : 1][column], almond);
    return [CENTRE_MM[0] + x, CENTRE_MM[1] + height + x * TILT];
  });
}
