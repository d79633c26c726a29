import { Geometry, type OGLRenderingContext } from 'ogl';
import { INNER_CORNER_MM, LID_X_MM, OUTER_CORNER_MM } from '../../model/lids.js';
import { gridIndices } from '../meshes.js';

/** Shares of the way across the band that moves with a lid. The first row tucks under the globe. */
const BAND_ROWS = [-1, 0, 0.04, 0.1, 0.19, 0.3, 0.42, 0.55, 0.7, 0.85, 1];
/** The band reaches this far past each corner. */
const BAND_BEYOND_MM = [0.15, 0.4, 0.8, 1.4, 2.2, 3.1, 4];
/** The still face, out to where the light has died away. */
const OUTER_MM = Array.from({ length: 24 }, (_, step) => (step + 1) * 0.8 + (step / 6.6) ** 3);

const BEYOND_MM = [...BAND_BEYOND_MM, ...OUTER_MM.map((mm) => mm + Math.max(...BAND_BEYOND_MM))];
const COLUMNS_MM = [
  ...BEYOND_MM.map((mm) => INNER_CORNER_MM[0] - mm).reverse(),
  ...LID_X_MM,
  ...BEYOND_MM.map((mm) => OUTER_CORNER_MM[0] + mm),
];
const ROWS = [...BAND_ROWS.map((share) => [share, 0]), ...OUTER_MM.map((mm) => [1, mm])];

/** The upper and lower sheets of skin: either the band that moves with the lids, or all the rest. */
export function skinSheets(gl: OGLRenderingContext, part: 'band' | 'rest'): Geometry {
  const vertices = [-1, 1].flatMap((side) =>
    ROWS.flatMap((row) => COLUMNS_MM.flatMap((x) => [x, ...row, side])),
  );
  const keep = (column: number, gridRow: number): boolean => {
    const row = gridRow % ROWS.length;
    const fromEdge = Math.min(column, COLUMNS_MM.length - 2 - column);
    const inBand = row < BAND_ROWS.length - 1 && fromEdge >= OUTER_MM.length;
    return row < ROWS.length - 1 && inBand === (part === 'band');
  };
  return new Geometry(gl, {
    aSheet: { size: 4, data: new Float32Array(vertices) },
    index: gridIndices(COLUMNS_MM.length, 2 * ROWS.length, keep),
  });
}
