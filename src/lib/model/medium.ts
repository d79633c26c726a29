import type { Vec2 } from './math.js';

/** One draw. Its functions are in the medium's shader, or in `shaders/media/frame/`. */
export interface MediumPass {
  /** The function `vec4 paint(vec2 px)` that colours each pixel. */
  paint: string;
  /** The layer it draws into; without one, the canvas. */
  into?: `u${string}`;
  /**
   * The function `Quad place(int index)` that confines the pass to quads, blended as premultiplied
   * colour over what is there. Without it the pass replaces its whole target.
   */
  place?: string;
  /** How many quads; one by default. */
  count?: number;
  /** Whether it draws only when its layer is new, because it would always draw the same. */
  once?: boolean;
}

/** How an era's picture technology is run. */
export interface Medium {
  /** The file in `shaders/media/`, without its extension. */
  shader: string;
  /** Gives that shader instead, for a medium that only the lab loads. */
  source?: () => string;
  /** The side of one of its cells on a 1440×900 screen. Without it a cell is one device pixel. */
  cellPx?: number;
  /** The fewest device pixels in which a cell can be drawn. */
  minCellPx?: number;
  /** Traced pixels across a cell; one by default. */
  samples?: number;
  /**
   * Its working pictures by sampler name, each with the number of cells that one texel covers.
   * A `sheet` is no picture of the canvas: it is that many cells wide and high, in device pixels.
   */
  layers?: Record<`u${string}`, number | Vec2 | { sheet: Vec2 }>;
  /** The layer whose previous frame is kept as `uPrevious`. */
  remembers?: `u${string}`;
  passes: MediumPass[];
}
