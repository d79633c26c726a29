// Measurements on screenshots, for the tests of the media.
import type { PNG } from 'pngjs';
import { faceView } from '../../src/lib/model/framing.js';
import { restingSnapshot } from '../../src/lib/model/snapshot.js';
import { mean } from './measure.js';
import { pixel } from './support.js';

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
export const luma = ([r, g, b]: number[]) => 0.299 * r + 0.587 * g + 0.114 * b;
export const average = (colours: number[][]) =>
  upTo(3).map((channel) => mean(colours.map((colour) => colour[channel])));

/** The colours of the pixels that `within` accepts, by their place on the face in millimetres. */
export function region(image: PNG, within: (x: number, y: number) => boolean = () => true) {
  const { width, height } = image;
  const { centreMm, pxPerMm } = faceView(width, height, restingSnapshot());
  return upTo(width * height).flatMap((index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const inside = within(
      centreMm[0] + (x - width / 2) / pxPerMm,
      centreMm[1] - (y - height / 2) / pxPerMm,
    );
    return inside ? [pixel(image, x, y)] : [];
  });
}

export function palette(image: PNG) {
  const { buffer, byteOffset, length } = image.data;
  const packed = new Set(new Uint32Array(buffer, byteOffset, length / 4));
  return [...packed].map((bits) => [bits & 255, (bits >> 8) & 255, (bits >> 16) & 255]);
}

/** The share of pixels that differ. */
export function changed(a: PNG, b: PNG) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    count += Number(a.data.readUInt32LE(at) !== b.data.readUInt32LE(at));
  }
  return count / (a.width * a.height);
}

/** The HSV hue in degrees, for colours between red and yellow. */
export const warmHue = ([r, g, b]: number[]) => (60 * (g - b)) / (r - b);
export const saturation = (colour: number[]) =>
  (Math.max(...colour) - Math.min(...colour)) / luma(colour);
