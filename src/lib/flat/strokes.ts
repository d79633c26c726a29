// The tapered marks that stand in for shading: lashes, brow, fibres and the face's line screen.
import type { Light } from '../model/era.js';
import { direction, mix, smoothstep, TAU, type Vec2 } from '../model/math.js';
import { seededRandom } from '../model/random.js';
import { outline } from './arcs.js';

/** A hair as path data: two curves from a root of this width to one point. Angles are from +x. */
function hair([x, y]: Vec2, angle: number, length: number, curl: number, width: number): string {
  const at = (turn: number, reach: number): Vec2 => [
    x + Math.cos(angle + turn) * reach,
    y + Math.sin(angle + turn) * reach,
  ];
  const bow = at(curl, length / 2);
  const points = [
    at(curl + TAU / 4, width / 2),
    bow,
    at(0, length),
    bow,
    at(curl - TAU / 4, width / 2),
  ];
  return outline(points).replace(/^(\S+ \S+) /, '$1Q');
}

/** Hairs along a lid's edge, swept toward the outer corner. `rise` is 1 for up and −1 for down. */
export function lashes(edge: Vec2[], rise: number, lengthMm: number, widthMm: number): string {
  return edge
    .map((root, column) => {
      const along = column / edge.length;
      if (along < 0.24 || along > 0.9) return '';
      const sweep = mix(-1.1, 1.35, along);
      const [x, y] = [Math.sin(sweep), Math.cos(sweep) * rise];
      const length = lengthMm * Math.hypot(x, y) * mix(0.35, 1, smoothstep(0.15, 0.7, along));
      return hair(
        root,
        Math.atan2(y, x),
        length * (column % 2 ? 0.72 : 1),
        -0.5 * x * rise,
        widthMm,
      );
    })
    .join('');
}

/** Upright near the nose, lying flat toward the temple. */
export function brow(seed: number): string {
  const random = seededRandom(seed);
  return Array.from({ length: 72 }, (_, index) => {
    const along = index / 72;
    const row = (index % 3) * mix(1.4, 0.4, along) + random(0, 0.5);
    const root: Vec2 = [mix(-16, 15, along), 16 - 13 * (along - 0.55) ** 2 + row - 0.8];
    const angle = mix(1.35, -0.5, along ** 0.6) - row * 0.1;
    return hair(root, angle, mix(3.2, 6, along ** 0.5), 0.25, 0.55);
  }).join('');
}

/** Spokes that start at `from` times the radii and end near `to` times them. */
export function fibres(
  seed: number,
  radii: Vec2,
  from: number,
  to: number,
  widthMm: number,
): string {
  const random = seededRandom(seed);
  const spokes = Array.from({ length: 60 }, (_, index) => {
    const at = (turn: number, share: number): Vec2 => {
      const angle = (TAU * index) / 60 + turn;
      return [radii[0] * share * Math.cos(angle), radii[1] * share * Math.sin(angle)];
    };
    const half = widthMm / 2 / (radii[0] * from);
    return [
      at(-half, from),
      at(0, mix(from, to, random(index % 2 ? 0.45 : 0.85, index % 2 ? 0.7 : 1))),
      at(half, from),
    ];
  });
  return outline(...spokes);
}

const SCREEN_PITCH_MM = 0.8;

/**
 * Rings that swell from nothing at `fromMm` to solid ink at `toMm`, sooner on the side away from
 * the light.
 */
export function lineScreen(light: Light, fromMm: number, toMm: number): string {
  const [toX, toY] = direction(light.azimuthDeg, light.elevationDeg);
  const ring = (radius: number, shift: number, sweep: number): string => {
    const [x, y, width, height] = [toX * shift - 1, toY * shift - 0.6, radius + 4.5, radius].map(
      (mm) => +mm.toFixed(2),
    );
    return `M${x} ${y}m${-width} 0a${width} ${height} 0 0 ${sweep} ${2 * width} 0a${width} ${height} 0 0 ${sweep} ${-2 * width} 0`;
  };
  let path = '';
  for (let radius = fromMm; radius < toMm; radius += SCREEN_PITCH_MM) {
    const ink = (radius - fromMm) / (toMm - fromMm);
    const swell = 1.8 * SCREEN_PITCH_MM * Math.min(ink, 1 - ink);
    path += ring(radius - ink * SCREEN_PITCH_MM, swell, 0) + ring(radius, 0, 1);
  }
  return path + ring(toMm - SCREEN_PITCH_MM, 0, 0) + ring(400, 0, 1);
}
