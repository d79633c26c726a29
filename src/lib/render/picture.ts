import type { Block, Colour } from '../model/era.js';
import type { Vec3 } from '../model/math.js';
import { seededRandom } from '../model/random.js';
import { PICTURE_SIZE } from './constants.js';

const [WIDTH, HEIGHT] = PICTURE_SIZE;
/** The share of a line's height that its letters fill. */
const X_HEIGHT = 0.55;

export function bytes(colour: Colour): Vec3 {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Paints a screen's picture as RGBA bytes, top row first. Text is a ragged run of words. */
export function paintPicture(blocks: readonly Block[]): Uint8Array {
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  const random = seededRandom(blocks.length);
  const fill = (x: number, y: number, width: number, height: number, ink: Vec3): void => {
    const [left, right] = [x, x + width].map((percent) => Math.round((percent * WIDTH) / 100));
    const [top, bottom] = [y, y + height].map((percent) => Math.round((percent * HEIGHT) / 100));
    for (let row = top; row < Math.min(bottom, HEIGHT); row++) {
      for (let column = left; column < Math.min(right, WIDTH); column++)
        pixels.set(ink, (row * WIDTH + column) * 4);
    }
  };
  for (const [x, y, width, height, colour, lines = 0] of blocks) {
    const ink = bytes(colour);
    if (!lines) fill(x, y, width, height, ink);
    const pitch = height / lines;
    for (let line = 0; line < lines; line++) {
      const end = x + width * random(0.55, 1);
      for (let left = x, word: number; left < end; left += word + pitch / 3) {
        word = Math.min(pitch * random(0.6, 2.2), end - left);
        fill(left, y + line * pitch, word, pitch * X_HEIGHT, ink);
      }
    }
  }
  return pixels;
}

/** How much light a picture gives, as a share of a white one's. Light is about a byte's square. */
export function meanLight(pixels: Uint8Array): number {
  return pixels.reduce((sum, byte) => sum + (byte / 255) ** 2, 0) / (3 * WIDTH * HEIGHT);
}
