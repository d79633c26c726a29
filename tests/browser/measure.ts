import type { PNG } from 'pngjs';
import { pixel } from './support.js';

export const mean = (values: number[]) =>
  values.reduce((sum, each) => sum + each, 0) / values.length;

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** `count` evenly spaced numbers from `from` to `to`. */
export const spaced = (from: number, to: number, count: number) =>
  Array.from({ length: count }, (_, at) => from + ((to - from) * at) / (count - 1));

/** The greatest difference between two neighbours. */
export const largestStep = (values: number[]) =>
  Math.max(...values.slice(1).map((value, at) => Math.abs(value - values[at])));

/** Pearson's coefficient. */
export function correlation(one: number[], other: number[]) {
  const [a, b] = [one, other].map((values) => {
    const middle = mean(values);
    return values.map((value) => value - middle);
  });
  const dot = (u: number[], v: number[]) => mean(u.map((value, at) => value * v[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** CIELAB under D65, as lightness, chroma and hue in degrees. */
export function lch(rgb: number[]) {
  const [r, g, b] = rgb.map((byte) =>
    byte > 10 ? ((byte / 255 + 0.055) / 1.055) ** 2.4 : byte / 3294.6,
  );
  const [x, y, z] = [
    (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
  ].map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  const [red, yellow] = [500 * (x - y), 200 * (y - z)];
  return {
    lightness: 116 * y - 16,
    chroma: Math.hypot(red, yellow),
    hue: (Math.atan2(yellow, red) * 180) / Math.PI,
  };
}

/** Reads a picture at millimetres from the resting optical axis, with y up. */
export function inMillimetres(image: PNG, pxPerMm: number, [centreX, centreY] = [0, 0]) {
  return (x: number, y: number) =>
    pixel(
      image,
      image.width / 2 + (x - centreX) * pxPerMm,
      image.height / 2 - (y - centreY) * pxPerMm,
    );
}

export type Reader = ReturnType<typeof inMillimetres>;

/** The colours round an ellipse about the axis, between two angles in degrees. */
export function arc(at: Reader, [rx, ry]: number[], from = 0, to = 359, count = 360) {
  return spaced(from, to, count).map((degrees) =>
    at(rx * Math.cos((degrees * Math.PI) / 180), ry * Math.sin((degrees * Math.PI) / 180)),
  );
}
