import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import glsl from 'vite-plugin-glsl';
import { defineConfig, type Plugin } from 'vitest/config';
import { packShaders } from './tools/pack-shaders.js';
import { trimOgl } from './tools/trim-ogl.js';

// Two large chunks, each with all that it imports, compress better than a dozen small ones.
const groups = [
  { name: 'door', test: /(routes\/Demo\.svelte|player\/live\.ts)$/ },
  { name: 'traced', test: /src\/lib\/player\/traced\.ts$/ },
];

/** Builds the demo's own script, at the address that its page gives. */
const demoScript: Plugin = {
  name: 'demo-script',
  apply: 'build',
  buildStart() {
    if (this.environment.config.build.ssr) return;
    this.emitFile({ type: 'chunk', id: 'src/routes/hydrate.ts', fileName: '_app/hydrate.js' });
  },
};

export default defineConfig({
  plugins: [
    glsl({ removeDuplicatedImports: true, warnDuplicatedImports: false }),
    packShaders(),
    trimOgl(),
    demoScript,
    sveltekit({ adapter: adapter() }),
  ],
  build: { rolldownOptions: { output: { codeSplitting: { groups } } } },
  server: { fs: { allow: ['shaders'] } },
  test: { include: ['tests/unit/**/*.test.ts'] },
});
