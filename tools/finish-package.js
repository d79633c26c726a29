// Replaces the two modules that need a plugin, so that a host needs none.
import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { packedModule } from './pack-shaders.js';
import { trimOgl } from './trim-ogl.js';

writeFileSync('dist/src/render/shaders.js', packedModule());

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  plugins: [trimOgl()],
  build: {
    lib: { entry: 'src/lib/render/ogl.ts', formats: ['es'], fileName: 'ogl' },
    outDir: 'dist/src/render',
    emptyOutDir: false,
    minify: false,
  },
});
