import { sveltekit } from '@sveltejs/kit/vite';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    glsl({
      removeDuplicatedImports: true,
      warnDuplicatedImports: false,
      // The plugin's own `minify` fuses tokens; spaces beside brackets and separators are safe to drop.
      onComplete: (source) =>
        source.replace(/^(?!#).*$/gm, (line) =>
          line.trim().replace(/ ?([,;(){}=*/<>?:]) ?/g, '$1'),
        ),
    }),
    sveltekit(),
  ],
  server: { fs: { allow: ['shaders'] } },
  test: { include: ['tests/unit/**/*.test.ts'] },
});
