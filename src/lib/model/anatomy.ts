// Face space is in millimetres: x to screen right, y up, z toward the viewer, from the globe's
// centre. The nose is on the left. Depths are measured back from the corneal apex.
import type { Vec2, Vec3 } from './math.js';

/** Navarro, Santamaría and Bescós (1985), unaccommodated: radius, conic constant, vertex depth. */
export const SURFACES = {
  corneaFront: [7.72, -0.26, 0],
  corneaBack: [6.5, 0, 0.55],
  lensFront: [10.2, -3.1316, 3.6],
  lensBack: [-6, -1, 7.6],
} satisfies Record<string, Vec3>;

/** Refractive indices at 589 nm. */
export const INDICES = { cornea: 1.376, aqueous: 1.3374, lens: 1.42, vitreous: 1.336 };

export const GLOBE_RADIUS_MM = 12;
/** From the globe's centre, about which it turns, to the corneal apex. */
export const APEX_MM = 13;

export const LIMBUS_RADII_MM: Vec2 = [11.7 / 2, 10.6 / 2];
export const LIMBUS_DEPTH_MM = 2.52;

export const IRIS_RADIUS_MM = LIMBUS_RADII_MM[0];
export const PUPIL_DEPTH_MM = 3.6;
export const IRIS_ROOT_DEPTH_MM = 4;

/** Pupil radius over iris radius in the person for whom the rig's formulas hold unscaled. */
export const STANDARD_REST = 0.34;
/** Amplitudes of sin 2θ, sin 3θ and sin 5θ in the pupil's margin. */
export const PUPIL_HARMONICS: Vec3 = [0.024, 0.015, 0.008];
/** The share of the local limbus that the pupil takes on Enter. */
export const ENTER_PUPIL_SHARE = 0.98;

/** Half-axes of the ellipse that holds the gaze: yaw and pitch. */
export const GAZE_LIMITS_DEG: Vec2 = [20, 11];
