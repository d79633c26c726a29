export type Vec2 = [x: number, y: number];
export type Vec3 = [x: number, y: number, z: number];

export const TAU = 2 * Math.PI;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(Math.max(value, min), max);
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** Shortens a vector, if need be, to fit the ellipse with these half-axes. Its direction is kept. */
export function clampToEllipse([x, y]: Readonly<Vec2>, [limitX, limitY]: Readonly<Vec2>): Vec2 {
  const excess = Math.max(1, Math.hypot(x / limitX, y / limitY));
  return [x / excess, y / excess];
}

/** The unit vector at these angles from the viewer's direction: x right, y up, z toward the viewer. */
export function direction(azimuthDeg: number, elevationDeg: number): Vec3 {
  const azimuth = azimuthDeg * RADIANS_PER_DEGREE;
  const elevation = elevationDeg * RADIANS_PER_DEGREE;
  const level = Math.cos(elevation);
  return [Math.sin(azimuth) * level, Math.sin(elevation), Math.cos(azimuth) * level];
}
