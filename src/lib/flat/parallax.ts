// A ball without any 3D: each layer moves along one gaze vector by its own share of it.
import { GAZE_LIMITS_DEG } from '../model/anatomy.js';
import type { Light } from '../model/era.js';
import { clampToEllipse, direction, type Vec2 } from '../model/math.js';
import { SCLERA_RADII_MM } from './lids.js';
import type { FlatParameters } from './parameters.js';

/** Where the target lies when the rig looks as far as it can, before the focal distance applies. */
const VIEW_MM: Vec2 = [9, 2.4];

export type Offsets = Record<'pupil' | 'innerIris' | 'outerIris' | 'sclera', Vec2>;

export interface Highlight {
  centreMm: Vec2;
  radiusMm: number;
}

export function layerOffsets(gazeDeg: Vec2, flat: FlatParameters): Offsets {
  const [viewX, viewY] = gazeDeg.map((deg, axis) => (VIEW_MM[axis] * deg) / GAZE_LIMITS_DEG[axis]);
  const shortMm = 2 * SCLERA_RADII_MM[1];
  // The clamp comes last, so the focal distance cannot distort the limits.
  const [x, y] = clampToEllipse(
    [viewX * (1 - flat.focalDistance), viewY],
    [flat.limitX * shortMm, flat.limitY * shortMm],
  );
  const at = (share: number): Vec2 => [x * share, y * share];
  return { pupil: at(1), innerIris: at(0.8), outerIris: at(0.7), sclera: at(0.2) };
}

/** They travel with the iris, but their offset belongs to the light. */
export function highlights([x, y]: Vec2, light: Light, flat: FlatParameters): Highlight[] {
  const [toX, toY] = direction(light.azimuthDeg, light.elevationDeg);
  const reach = flat.highlightDistance;
  return Array.from({ length: flat.highlights }, (_, index) => {
    // Dividing by one more than the count keeps the last from shrinking to nothing.
    const scale = 1 - index / (flat.highlights + 1);
    return {
      centreMm: [(x + toX * reach) * scale, (y + toY * reach) * scale],
      radiusMm: flat.highlightSize * scale,
    };
  });
}
