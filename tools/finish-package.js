// svelte-package leaves the imports of shaders/ dangling. Their text goes in instead.
import { writeFileSync } from 'node:fs';
import { packedModule } from './pack-shaders.js';

writeFileSync('dist/render/shaders.js', packedModule());
