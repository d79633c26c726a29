import type { Vec2 } from '../model/math.js';

export type Polygon = Vec2[];

/** The top half of an ellipse about the origin, from left to right, with y up. */
export function arc([radiusX, radiusY]: Readonly<Vec2>, segments: number): Vec2[] {
  return Array.from({ length: segments + 1 }, (_, step) => {
    const angle = (Math.PI * step) / segments;
    return [-radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
  });
}

/** A filled shape is one arc out and a transformed copy of it back. */
function twoArcs(first: Vec2[], transform: (point: Vec2, step: number) => Vec2): Polygon {
  return [...first, ...first.map(transform).reverse()];
}

/** Lies between an arc and the same arc at `scale` times its height: −1 gives the whole ellipse. */
export function crescent(radii: Readonly<Vec2>, scale: number, segments: number): Polygon {
  return twoArcs(arc(radii, segments), ([x, y]) => [x, y * scale]);
}

/** Runs from the origin to `length` along x, and is never shorter than its two caps. */
export function capsule(radius: number, length: number): Polygon {
  const cap = arc([radius, radius], 8).map(([x, y]): Vec2 => [radius - y, radius + x]);
  return twoArcs(cap, ([x, y]) => [Math.max(length, 2 * radius) - x, y]);
}

/** SVG path data, to a hundredth of a unit. Relative steps compress far better in prerendered HTML. */
export function outline(points: Polygon, command: 'l' | 'q' = 'l'): string {
  const hundredths = points.flat().map((value) => Math.round(value * 100));
  const span = command === 'q' ? 4 : 2;
  const [x, y, ...steps] = hundredths.map((value, index) => {
    const start = Math.floor((index - 2) / span) * span + (index % 2);
    return (value - (hundredths[start] ?? 0)) / 100;
  });
  return `M${x} ${y}${command}${steps.join(' ')}z`;
}
