// The tapered marks that stand in for shading: lashes, brow, fibres and the face's line screen.
import { LIMBUS_RADII_MM } from '../model/anatomy.js';
import { browSpineMm } from '../model/brow.js';
import type { Light } from '../model/era.js';
import { direction, mix, smoothstep, TAU, type Vec2 } from '../model/math.js';
import { seededRandom } from '../model/random.js';
import { outline } from './arcs.js';

/** Path data for `count` marks. `along` runs from 0 to just short of 1. */
export function repeat(count: number, mark: (along: number, index: number) => string): string {
  return Array.from({ length: count }, (_, index) => mark(index / count, index)).join('');
}

/**
 * An engraver's cut: two arcs between the same points, bowed to the left by different amounts.
 * With `rootMm` it starts blunt, as a hair does.
 */
export function cut(from: Vec2, to: Vec2, bowMm: number, widthMm: number, rootMm = 0): string {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const at = (along: number, leftMm: number): Vec2 => {
    const left = leftMm / Math.hypot(x, y);
    return [from[0] + x * along - y * left, from[1] + y * along + x * left];
  };
  const side = (sign: number): Vec2 => at(0.5, 2 * bowMm + sign * widthMm);
  return outline([at(0, rootMm), side(1), to, side(-1), at(0, -rootMm)], 'q');
}

/** Hairs along a lid's edge, in tufts that cling at their tips. `rise` is 1 for up and −1 for down. */
export function lashes(
  edge: Vec2[],
  tufts: number,
  rise: number,
  lengthMm: number,
  widthMm: number,
): string {
  const random = seededRandom(tufts);
  const onEdge = (along: number): Vec2 => {
    const column = mix(0.27, 0.9, along) * (edge.length - 1);
    const [from, to] = edge.slice(column);
    return [mix(from[0], to[0], column % 1), mix(from[1], to[1], column % 1)];
  };
  return repeat(tufts, (along) => {
    const [x, y] = onEdge(along + 0.5 / tufts);
    const sweep = mix(-0.9, 1.35, along ** 0.8) + random(-0.14, 0.14);
    const tuftMm = lengthMm * mix(0.35, 1, smoothstep(-0.1, 0.7, along)) * random(0.85, 1.1);
    return repeat(3, (within) => {
      const root = onEdge(along + (within + random(0, 0.3)) / tufts);
      const length = tuftMm * random(0.65, 1);
      const [across, up] = [Math.sin(sweep) * length, Math.cos(sweep) * length * rise];
      const tip: Vec2 = [mix(root[0], x, 0.6) + across, y + up];
      return cut(root, tip, -0.19 * across * rise, widthMm / 2, widthMm);
    });
  });
}

/** Upright near the nose, lying flat toward the temple. */
export function brow(): string {
  return repeat(36, (along) => {
    const line = (at: number, rise: number): Vec2 => {
      const x = mix(-15, 15, at);
      return [x, browSpineMm(x) + rise];
    };
    const depth = mix(2, 0.5, along ** 2);
    // The hairs start just under the spine, or a wide frame would show only their roots.
    return cut(
      line(along, -0.3 * depth),
      line(along * 1.16 + 0.03 + 0.16 * Math.sqrt(along), 1.7 * depth),
      0.55,
      0.42,
    );
  });
}

/** Spokes between two shares of the limbus, widest on the side that `light` shines through to. */
export function fibres(
  count: number,
  seed: number,
  from: number,
  to: number,
  light: Light,
  widthMm: number,
): string {
  const random = seededRandom(seed);
  const litAngle = Math.atan2(-light.elevationDeg, -light.azimuthDeg);
  return repeat(count, (along, index) => {
    const angle = TAU * along;
    const at = (share: number): Vec2 => [
      LIMBUS_RADII_MM[0] * share * Math.cos(angle),
      LIMBUS_RADII_MM[1] * share * Math.sin(angle),
    ];
    const inset = index % 2 ? random(0.15, 0.5) : random(0, 0.1);
    return cut(
      at(mix(from, to, inset)),
      at(mix(to, from, random(0, 0.2))),
      random(-0.07, 0.07),
      widthMm * (1 + 0.65 * Math.cos(angle - litAngle)) * random(0.6, 1.3),
    );
  });
}

/** Shades the white toward both corners, with cuts that curve round the globe. */
export function roundness(): string {
  return repeat(7, (along) => {
    const side = (x: number, y: number, sign: number): string => {
      const [inward, reach] = [x - sign * 3.4 * along, 3 + 2 * along];
      return cut([inward, y + reach], [inward, y - reach], 1.3 * sign, 0.3 * (1 - along) ** 1.6);
    };
    return side(-9.5, -1.2, -1) + side(9.5, -0.6, 1);
  });
}

/** Both lids' contours. The upper ones fan out from under the crease as its edge comes down. */
export function lidContours(edgeMm: number): string {
  return repeat(
    7,
    (along) =>
      cut(
        [-14.8, -0.6 - along],
        [13.2, 1.2 - along],
        mix(7.1, edgeMm + 0.6, along),
        0.36 * (1 - along) ** 2.6 + 0.01,
      ) +
      cut(
        [-12.4, -3.6 - 1.2 * along],
        [12.2, -1.6 - 1.4 * along],
        -3.9 - 2.1 * along,
        0.2 * (1 - along) ** 2 + 0.03,
      ),
  );
}

const SCREEN_PITCH_MM = 0.58;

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
