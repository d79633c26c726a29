import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import globals from 'globals';
import { expect, test } from 'vitest';
import { trimOgl } from '../../tools/trim-ogl.js';

const trimmed = ['Renderer', 'Geometry', 'Program', 'Texture', 'RenderTarget'].map((name) =>
  trimOgl()
    .transform.handler(readFileSync(`node_modules/ogl/src/core/${name}.js`, 'utf8'))
    .replace(/\/\/.*/g, ''),
);

test('what is left of OGL reads no variable that was dropped', () => {
  const config = {
    languageOptions: { globals: globals.browser },
    rules: { 'no-undef': 2 as const },
  };
  expect(trimmed.flatMap((code) => new Linter().verify(code, config))).toEqual([]);
});

test('what is left of OGL calls no method that was dropped', () => {
  const code = trimmed.join('\n');
  const called = new Set(code.match(/(?<=(this|renderer)\.)\w+(?=\()/g));
  // `Pass` supplies this one.
  expect([...called].filter((name) => !code.includes(`\n    ${name}(`))).toEqual(['setShaders']);
});
