import { sveltekit } from '@sveltejs/kit/vite';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { packShaders } from './tools/pack-shaders.js';
import { trimOgl } from './tools/trim-ogl.js';

// Two large chunks, each with all that it imports, compress better than a dozen small ones.
const groups = [
  { name: 'door', test: /src\/routes\/\+page\.svelte$|kit\/src\/runtime\/client\/entry\.js$/ },
  { name: 'traced', test: /src\/lib\/player\/traced\.ts$/ },
];

export default defineConfig({
  plugins: [
    glsl({ removeDuplicatedImports: true, warnDuplicatedImports: false }),
    packShaders(),
    trimOgl(),
    sveltekit(),
  ],
  build: { rolldownOptions: { output: { codeSplitting: { groups } } } },
  server: { fs: { allow: ['shaders'] } },
  test: { include: ['tests/unit/**/*.test.ts'] },
});
