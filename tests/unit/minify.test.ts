import { expect, test } from 'vitest';
import { minifyGlsl } from '../../tools/minify-glsl.js';

const minify = (...sources: string[]) => minifyGlsl(sources, (name: string) => name === 'main');

test.each([
  ['signs that would fuse', 'x = y + +z - -z + z++ + y;', 'x=y+ +z- -z+z++ +y;'],
  ['numbers', 'x = 0.50 + 10.0 + 100 + 1.0e10 + 0x10u;', 'x=.5+10.+100+1.0e10+0x10u;'],
  ['text', 'x = "A : 0.50"\n  " B";', 'x="A : 0.50" " B";'],
  ['a negative constant', 'const float LOW = -1.0;\nx = y - LOW;', 'x=y- -1.;'],
  [
    'a macro before an include',
    '#define WAY in\n#include a.glsl',
    '\n#define aa in\n#include a.glsl ;',
  ],
  ['a macro that starts with a bracket', '#define SUM (x + y)', '\n#define aa (x+y)\n'],
])('keeps the meaning of %s', (_, source, minified) => {
  expect(minify(source)).toEqual([minified]);
});

test('renames a global alike in every file, and locals afresh in every function', () => {
  expect(
    minify(
      'float halved(float whole) { return whole / 2.0; }',
      'void main() { float first = 1.0, second = halved(first); }',
    ),
  ).toEqual(['float aa(float a){return a/2.;}', 'void main(){float a=1.,b=aa(a);}']);
});

test('renames a local afresh even if another file has a global of its name', () => {
  expect(minify('float blur() { return 1.0; }', 'void main() { float blur = 2.0; }')).toEqual([
    'float aa(){return 1.;}',
    'void main(){float a=2.;}',
  ]);
});

test('leaves swizzles and built-in functions alone when a variable shares their name', () => {
  expect(minify('void main() { vec2 x; float length = length(x.x); }')).toEqual([
    'void main(){vec2 a;float b=length(a.x);}',
  ]);
});

test.each([
  ['of one type', 'in vec2 a; in vec2 b; in vec2 c;', 'in vec2 aa,ab,ac;'],
  ['but not of another kind', 'in vec2 a; vec2 b; vec3 c;', 'in vec2 aa;vec2 ab;vec3 ac;'],
  ['but not a function', 'int a; int main() {}', 'int aa;int main(){}'],
  ['but not across a block', 'void main() { { int a; } int b; }', 'void main(){{int a;}int b;}'],
])('joins declarations %s', (_, source, minified) => {
  expect(minify(source)).toEqual([minified]);
});

test('renames a field where it is declared and where it is read', () => {
  expect(minify('struct Ray { vec3 origin; };\nvoid main() { Ray ray; ray.origin.x; }')).toEqual([
    'struct aa{vec3 ab;};void main(){aa a;a.ab.x;}',
  ]);
});
