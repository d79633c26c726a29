import type { Gpu } from '../gpu.js';
import { type Job, linked } from '../job.js';
import type { Pass } from '../pass.js';
import type { Target } from '../target.js';

/** Few enough texels for a software renderer to finish between two inputs. */
const TEXELS_PER_SLICE = 2 ** 20;

/** Fills a target in bands, one a slice. `source` becomes the pass's `uDraft`. */
export function* bake(gpu: Gpu, pass: Pass, target: Target, source?: Target): Job {
  yield* linked(pass);
  const rows = Math.ceil(TEXELS_PER_SLICE / target.width);
  for (let row = 0; row < target.height; row += rows) {
    if (source) gpu.set({ uDraft: source.texture });
    gpu.within([0, row, target.width, rows], () => gpu.draw(pass, target));
    yield 1;
  }
}
