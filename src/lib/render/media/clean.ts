// What the lab shows in place of an era's medium. The loader imports none of it.
import type { Medium } from '../../model/medium.js';
import { cleanShader } from '../shaders.js';

/** The frame as a camera delivers it. */
export const CLEAN: Medium = {
  shader: 'clean',
  source: cleanShader,
  layers: { uNear: 5, uAround: 8 },
  passes: [
    { paint: 'blur', into: 'uNear' },
    { paint: 'neighbourhood', into: 'uAround' },
    { paint: 'clean' },
  ],
};

/** For the studies, whose pixels must stay as they were traced. */
export const AS_TRACED: Medium = {
  shader: 'as-traced',
  source: cleanShader,
  passes: [{ paint: 'showSmooth' }],
};
