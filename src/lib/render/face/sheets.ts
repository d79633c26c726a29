import { INNER_CORNER_MM, LID_X_MM, OUTER_CORNER_MM } from '../../model/lids.js';
import { gridIndices } from '../meshes.js';
import { Geometry, type OGLRenderingContext } from '../ogl.js';

/** Shares of the way across the band that moves with a lid. The first row tucks under the globe. */
const BAND = [-1, 0, 0.1, 0.26, 0.48, 0.74, 1];
/** A falling lid's band grows to four times its height. */
const TALL_BAND = [-1, ...Array.from({ length: 13 }, (_, row) => (row / 12) ** 1.6)];
/** The still face, from the band out to where the light has died away. */
const OUTER_MM = Array.from({ length: 25 }, (_, step) => (step + 1) * 0.8 + (step / 7) ** 3);
const BEYOND_CORNERS_MM = [0.15, 0.4, ...OUTER_MM];

const COLUMNS_MM = [
  ...BEYOND_CORNERS_MM.map((mm) => INNER_CORNER_MM[0] - mm).reverse(),
  ...LID_X_MM,
  ...BEYOND_CORNERS_MM.map((mm) => OUTER_CORNER_MM[0] + mm),
];

/** Each part's sheets and band, and how many rows past the band and columns past the corners it reaches. */
const PARTS = {
  lowerLid: { sides: [-1], band: BAND, outer: 0, beyond: 0 },
  upperLid: { sides: [1], band: BAND, outer: 0, beyond: 3 },
  /** In a blink the crease opens, and the fold above it changes too. */
  blinkingLid: { sides: [1], band: TALL_BAND, outer: 3, beyond: 7 },
  /** The lower lid, as far out as the upper lashes shade it. */
  underFringe: { sides: [-1], band: BAND, outer: 2, beyond: 7 },
  /** Leaves out most of `upperLid`, which is drawn afresh over it in every frame. */
  keptFace: {
    sides: [-1, 1],
    band: BAND,
    outer: OUTER_MM.length,
    beyond: BEYOND_CORNERS_MM.length,
  },
};

export type Sheets = Record<keyof typeof PARTS, Geometry>;

/** The skin's meshes; see `aSheet` in `shaders/face/sheet.glsl`. */
export function skinSheets(gl: OGLRenderingContext): Sheets {
  const meshes = Object.entries(PARTS).map(([name, { sides, band, outer, beyond }]) => {
    const trimmed = BEYOND_CORNERS_MM.length - beyond;
    const columns = COLUMNS_MM.slice(trimmed, COLUMNS_MM.length - trimmed);
    const rows = [
      ...band.map((share) => [share, 0]),
      ...OUTER_MM.slice(0, outer).map((mm) => [1, mm]),
    ];
    const vertices = sides.flatMap((side) =>
      rows.flatMap((row) => columns.flatMap((x) => [x, ...row, side])),
    );
    const keep = (column: number, row: number): boolean => {
      const pastCorners = beyond - Math.min(column, columns.length - 2 - column);
      const secondRow = row - rows.length;
      // The upper lip stays: it meets the lower in the corners, where a fetch would else catch black.
      const inUpperLid = secondRow > 0 && secondRow < band.length - 2 && pastCorners <= 0;
      // No cell joins the last row of one sheet to the first of the next.
      return secondRow !== -1 && !inUpperLid;
    };
    const mesh = new Geometry(gl, {
      aSheet: { size: 4, data: new Float32Array(vertices) },
      index: gridIndices(columns.length, sides.length * rows.length, keep),
    });
    return [name, mesh];
  });
  return Object.fromEntries(meshes);
}
