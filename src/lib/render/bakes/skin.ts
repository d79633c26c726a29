import { SKIN_MAP_SIZE } from '../constants.js';
import type { Gpu } from '../gpu.js';
import type { Job } from '../job.js';
import { scenePass } from '../scene-pass.js';
import { bake } from './slices.js';

/** The skin's relief and mottle. Its tone is applied live, so this serves every person. */
export function* bakeSkin(gpu: Gpu): Job {
  const passes = [scenePass(gpu, 'bake/skin-draft'), scenePass(gpu, 'bake/skin')];
  const draft = gpu.target(...SKIN_MAP_SIZE);
  const map = gpu.target(...SKIN_MAP_SIZE, { mips: true });
  yield* bake(gpu, passes[0], draft);
  yield* bake(gpu, passes[1], map, draft);
  map.buildMips();
  gpu.set({ uSkin: map.texture });
  draft.dispose();
}
