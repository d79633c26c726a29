import * as anatomy from '../model/anatomy.js';
import { BROW_ARCH_MM } from '../model/brow.js';
import { INNER_CORNER_MM, LID_COLUMNS, OUTER_CORNER_MM } from '../model/lids.js';
import type { Vec2 } from '../model/math.js';
import type { Defines } from './pass.js';

/** These two have drafts, whose widths are powers of two so that columns can wrap with a mask. */
export const IRIS_MAP_SIZE: Vec2 = [2048, 256];
export const SKIN_MAP_SIZE: Vec2 = [2048, 1536];

export const SCLERA_MAP_SIZE: Vec2 = [1280, 720];
export const CORNER_MAP_SIZE: Vec2 = [384, 288];
export const PICTURE_SIZE: Vec2 = [128, 96];

/** Half the width and height of the sclera's map. */
export const SCLERA_REACH_MM: Vec2 = [20, 11.25];

/** In limbus radii, the ends of the 0.2 R ramp from iris to white. It starts to show in the outer 7%. */
export const LIMBUS_CLEAR = 0.9;
const LIMBUS_OPAQUE = 1.085;

/** The corners' tissue lies further than this from the middle. */
export const CORNERS_FROM_MM = 9.2;

/** What the scene's shaders and the bakes take from TypeScript. */
export const SCENE_DEFINES: Defines = {
  CORNEA_FRONT: anatomy.SURFACES.corneaFront,
  CORNEA_BACK: anatomy.SURFACES.corneaBack,
  LENS_FRONT: anatomy.SURFACES.lensFront,
  LENS_BACK: anatomy.SURFACES.lensBack,
  CORNEA_INDEX: anatomy.INDICES.cornea,
  AQUEOUS_INDEX: anatomy.INDICES.aqueous,
  LENS_INDEX: anatomy.INDICES.lens,
  VITREOUS_INDEX: anatomy.INDICES.vitreous,
  GLOBE_RADIUS_MM: anatomy.GLOBE_RADIUS_MM,
  APEX_MM: anatomy.APEX_MM,
  LIMBUS_RADII_MM: anatomy.LIMBUS_RADII_MM,
  IRIS_RADIUS_MM: anatomy.IRIS_RADIUS_MM,
  PUPIL_DEPTH_MM: anatomy.PUPIL_DEPTH_MM,
  IRIS_ROOT_DEPTH_MM: anatomy.IRIS_ROOT_DEPTH_MM,
  PUPIL_HARMONICS: anatomy.PUPIL_HARMONICS,
  LID_COLUMNS: String(LID_COLUMNS),
  INNER_CORNER_MM,
  OUTER_CORNER_MM,
  IRIS_MAP_SIZE,
  SKIN_MAP_SIZE,
  SCLERA_REACH_MM,
  PICTURE_SIZE,
  LIMBUS_CLEAR,
  LIMBUS_OPAQUE,
  CORNERS_FROM_MM,
  BROW_ARCH_MM,
};
