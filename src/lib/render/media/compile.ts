import { PUPIL_HARMONICS } from '../../model/anatomy.js';
import { LID_COLUMNS } from '../../model/lids.js';
import type { Medium, MediumPass } from '../../model/medium.js';
import type { Gpu } from '../gpu.js';
import type { Pass } from '../pass.js';
import { shader } from '../shaders.js';
import { HISTORY_LENGTH, HISTORY_STEP_SECONDS } from './history.js';

/** GLSL has no strings, so `"TEXT"` becomes an array of character codes. Adjacent ones join, as in C. */
function spellOut(source: string): string {
  return source.replace(/"\s+"/g, '').replace(/"(.*?)"/g, (_, text: string) => {
    return `int[](${[...text].map((letter) => letter.charCodeAt(0))})`;
  });
}

/** Sets a medium's shader in the shared frame, with one of its functions as the entry point. */
export function compile(gpu: Gpu, medium: Medium, { paint, place, into }: MediumPass): Pass {
  const layers = Object.keys(medium.layers ?? {}).map(
    (name) => `uniform sampler2D ${name};uniform vec2 ${name}Uv;`,
  );
  const body = [
    shader('media/frame.glsl'),
    ...layers,
    spellOut(medium.source?.() ?? shader(`media/${medium.shader}.glsl`)),
  ].join('\n');
  return gpu.pass({
    name: `${medium.shader} ${paint}`,
    fragment: `${body}\n${shader('media/frame/main.frag')}`,
    defines: {
      LID_COLUMNS: `${LID_COLUMNS}`,
      HISTORY_LENGTH: `${HISTORY_LENGTH}`,
      HISTORY_STEP_SECONDS,
      PUPIL_HARMONICS,
      PAINT: paint,
      TEXEL_PX: into ? 'uTexelPx' : [1, 1],
      ...(place && { PLACE: place }),
    },
    ...(place && { vertex: `${body}\n${shader('media/frame/main.vert')}`, blend: 'over' }),
  });
}
