import type { Vec2 } from '../../model/math.js';
import type { Medium } from '../../model/medium.js';
import type { Gpu } from '../gpu.js';
import type { Target } from '../target.js';

export interface Layer {
  target: Target;
  /** The canvas pixels that one texel covers. */
  texelPx: Vec2;
}

/** Layers run on past the canvas to whole tiles, so that a block transform never meets half a block. */
const TILE_TEXELS = 16;

function padded(texels: number): number {
  return TILE_TEXELS * Math.ceil(texels / TILE_TEXELS);
}

/** Hands a picture to the shaders as `name`, with the factor from canvas pixels to its coordinates. */
export function offer(gpu: Gpu, name: string, { target, texelPx }: Layer): void {
  gpu.set({
    [name]: target.texture,
    [`${name}Uv`]: [1 / (target.width * texelPx[0]), 1 / (target.height * texelPx[1])],
  });
}

/** The working pictures of whichever medium is on screen, cut from one pool of targets. */
export class Layers {
  readonly #gpu: Gpu;
  readonly #pool: Target[] = [];
  #layers: Record<string, Layer> = {};
  #layout = '';

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  get(name: string): Layer {
    return this.#layers[name];
  }

  /** Readies the layers for a new frame. Returns whether they still hold the previous one. */
  advance(medium: Medium, [width, height]: Vec2, cellPx: number): boolean {
    const { shader, layers = {}, remembers } = medium;
    const layout = `${shader} ${width} ${height} ${cellPx}`;
    const kept = layout === this.#layout;
    if (!kept) {
      this.#layout = layout;
      this.#layers = {};
      const wanted = Object.entries({
        ...layers,
        ...(remembers && { uPrevious: layers[remembers] }),
      });
      wanted.forEach(([name, cells], slot) => {
        const size = typeof cells === 'number' ? [cells, cells] : cells;
        const inPx = ([across, up]: readonly number[]): Vec2 => [across * cellPx, up * cellPx];
        const [texelPx, spanPx]: Vec2[] =
          'sheet' in size ? [[1, 1], inPx(size.sheet)] : [inPx(size), [width, height]];
        const target = (this.#pool[slot] ??= this.#gpu.target(1, 1));
        target.setSize(padded(spanPx[0] / texelPx[0]), padded(spanPx[1] / texelPx[1]));
        this.#layers[name] = { target, texelPx };
      });
      for (const spare of this.#pool.slice(wanted.length)) spare.setSize(1, 1);
    }
    const now = this.#layers;
    if (remembers) [now[remembers], now.uPrevious] = [now.uPrevious, now[remembers]];
    for (const name in now) offer(this.#gpu, name, now[name]);
    return kept;
  }
}
