import { CORNER_MAP_SIZE, SKIN_MAP_SIZE } from '../constants.js';
import type { Gpu } from '../gpu.js';
import type { Job } from '../job.js';
import { scenePass } from '../scene-pass.js';
import { bake } from './slices.js';

/** The relief and mottle of the skin and the corners. Tone is applied live, so they serve every person. */
export function* bakeSkin(gpu: Gpu): Job {
  const passes = ['skin-draft', 'skin', 'corners'].map((name) => scenePass(gpu, `bake/${name}`));
  const draft = gpu.target(...SKIN_MAP_SIZE);
  const map = gpu.target(...SKIN_MAP_SIZE, { mips: true });
  yield* bake(gpu, passes[0], draft);
  yield* bake(gpu, passes[1], map, draft);
  map.buildMips();
  draft.dispose();
  const corners = gpu.target(...CORNER_MAP_SIZE);
  yield* bake(gpu, passes[2], corners);
  gpu.set({ uSkin: map.texture, uCorners: corners.texture });
}
