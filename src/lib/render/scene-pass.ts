import { SCENE_DEFINES } from './constants.js';
import type { Gpu } from './gpu.js';
import type { Pass, PassOptions } from './pass.js';
import { shader } from './shaders.js';

/** A pass of the scene or a bake. Shaders are named by their paths, without extensions. */
export function scenePass(
  gpu: Gpu,
  fragment: string,
  { vertex = 'common/screen', defines, blend }: Partial<PassOptions> = {},
): Pass {
  return gpu.pass({
    name: fragment,
    vertex: shader(`${vertex}.vert`),
    fragment: shader(`${fragment}.frag`),
    defines: { ...SCENE_DEFINES, ...defines },
    blend,
  });
}
