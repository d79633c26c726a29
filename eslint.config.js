import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each layer of the library may import from the others. */
const LAYERS = {
  model: [],
  rig: ['model'],
  eras: ['model'],
  flat: ['model'],
  render: ['model'],
  player: ['model', 'rig', 'eras', 'flat', 'render'],
  svelte: ['model', 'rig', 'eras', 'flat', 'player'],
};
const PURE_LAYERS = ['model', 'rig', 'eras', 'flat', 'render'];
const GPU_IMPORTS = ['ogl', '**/shaders/**'];

function forbidImports(files, group) {
  const message = 'Imports run one way: see docs/architecture.md.';
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

function layerImports([layer, allowed]) {
  const others = [...Object.keys(LAYERS), 'lab', 'routes'].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  return forbidImports(
    [`src/lib/${layer}/**`],
    [
      ...others.map((other) => `../**/${other}/*`),
      ...['$app/*', '\\#lib', '\\#lib/*'],
      ...(layer === 'render' ? [] : GPU_IMPORTS),
    ],
  );
}

export default defineConfig(
  { ignores: ['**/.svelte-kit', 'build', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  Object.entries(LAYERS).map(layerImports),
  forbidImports(['src/lab/**'], [...GPU_IMPORTS, '../**/routes/*']),
  forbidImports(['src/routes/**'], GPU_IMPORTS),
  {
    files: PURE_LAYERS.map((layer) => `src/lib/${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'performance', 'Date'],
        ...['setTimeout', 'requestAnimationFrame'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
