// Where the eye's features appear to the viewer, in face space.
import { APEX_MM, LIMBUS_DEPTH_MM, LIMBUS_RADII_MM, SURFACES } from './anatomy.js';
import type { Light } from './era.js';
import { direction, type Vec2 } from './math.js';
import type { Snapshot } from './snapshot.js';

/** The points `centre + a·cos θ + b·sin θ`, where θ is the angle on the iris from its +x side. */
export interface Ellipse {
  centre: Vec2;
  a: Vec2;
  b: Vec2;
}

// Fits to exact traces through Navarro's cornea; the unit tests hold them to those traces.
const PARAXIAL_MAGNIFICATION = 1.1328;
const MAGNIFICATION_LOSS_PER_MM2 = 0.00067;
const FORESHORTENING_RATE = 0.858;
const STRETCH_PER_RAD2 = 0.044;
const LAG_MM = 0.458;
const LAG_FALLOFF = 0.62;

/** The diameter that the cornea shows for a physical opening, seen along the axis. */
export function apparentDiameterMm(pupilMm: number): number {
  return pupilMm * (PARAXIAL_MAGNIFICATION - MAGNIFICATION_LOSS_PER_MM2 * pupilMm ** 2);
}

/** A ring about the optical axis, scaled by `along` in the direction of the turn and `across` it. */
function turnedRing(
  turn: Vec2,
  reachMm: number,
  radii: Vec2,
  along: number,
  across: number,
): Ellipse {
  const [x, y] = turn;
  const squeeze = (along - across) / (x * x + y * y || 1);
  return {
    centre: [x * reachMm, y * reachMm],
    a: [radii[0] * (across + squeeze * x * x), radii[0] * squeeze * x * y],
    b: [radii[1] * squeeze * x * y, radii[1] * (across + squeeze * y * y)],
  };
}

export function limbus({ gazeDeg }: Pick<Snapshot, 'gazeDeg'>): Ellipse {
  const [x, y, z] = direction(...gazeDeg);
  return turnedRing([x, y], APEX_MM - LIMBUS_DEPTH_MM, LIMBUS_RADII_MM, z, 1);
}

/** The pupil as seen through the cornea, without its irregular margin. */
export function apparentPupil({
  gazeDeg,
  pupilMm,
}: Pick<Snapshot, 'gazeDeg' | 'pupilMm'>): Ellipse {
  const [x, y, z] = direction(...gazeDeg);
  const turn = Math.acos(z);
  const radius = apparentDiameterMm(pupilMm) / 2;
  const lagMm = LAG_MM * (1 - LAG_FALLOFF * (1 - z * z));
  return turnedRing(
    [x, y],
    APEX_MM - LIMBUS_DEPTH_MM - lagMm,
    [radius, radius],
    Math.cos(FORESHORTENING_RATE * turn),
    1 + STRETCH_PER_RAD2 * turn ** 2,
  );
}

export type Panel = Pick<Light, 'azimuthDeg' | 'elevationDeg' | 'sizeDeg'>;

/** Where the cornea mirrors a distant point: its normal there is halfway to the viewer. */
function mirrored(gazeDeg: Vec2, azimuthDeg: number, elevationDeg: number): Vec2 {
  const [radiusMm, conic] = SURFACES.corneaFront;
  const axis = direction(...gazeDeg);
  const [x, y, z] = direction(azimuthDeg, elevationDeg);
  const length = Math.hypot(x, y, z + 1);
  const cosine = (x * axis[0] + y * axis[1] + (z + 1) * axis[2]) / length;
  // A conic's normal meets its axis after one sagittal radius.
  const sagittalMm = radiusMm / Math.sqrt(1 + conic * (1 - cosine ** 2));
  const footMm = APEX_MM - (radiusMm + conic * sagittalMm * cosine) / (1 + conic);
  return [
    axis[0] * footMm + (x / length) * sagittalMm,
    axis[1] * footMm + (y / length) * sagittalMm,
  ];
}

/** The first Purkinje image of a panel, as the ellipse inscribed in it. */
export function glint(
  { gazeDeg }: Pick<Snapshot, 'gazeDeg'>,
  { azimuthDeg, elevationDeg, sizeDeg }: Panel,
): Ellipse {
  const centre = mirrored(gazeDeg, azimuthDeg, elevationDeg);
  const toEdge = (acrossDeg: number, upDeg: number): Vec2 => {
    const [x, y] = mirrored(gazeDeg, azimuthDeg + acrossDeg, elevationDeg + upDeg);
    return [x - centre[0], y - centre[1]];
  };
  return { centre, a: toEdge(sizeDeg[0] / 2, 0), b: toEdge(0, sizeDeg[1] / 2) };
}
