import { expect, test } from 'vitest';
import { minifyGlsl } from '../../tools/minify-glsl.js';

const minify = (...sources: string[]) => minifyGlsl(sources, (name: string) => name === 'main');

test.each([
  ['signs that would fuse', 'x = y + +z - -z + z++ + y;', 'x=y+ +z- -z+z++ +y;'],
  ['numbers', 'x = 0.50 + 10.0 + 100 + 1.0e10 + 0x10u;', 'x=.5+10.+100+1.0e10+0x10u;'],
  ['text', 'x = "A : 0.50"\n  " B";', 'x="A : 0.50" " B";'],
  [
    'one number of a constant',
    'const vec2 SPAN = vec2(-1.0, 2.0);\nx = y - SPAN.x * SPAN.g;',
    'x=y- -1.*2.;',
  ],
  [
    'a swizzle of a filled vector',
    'x = vec3(1.0).y + vec2(1.0, 2.0).yx;',
    'x=vec3(1).y+vec2(1,2).yx;',
  ],
  [
    'whole numbers that a constructor does not convert',
    'x = vec3(-1.0, 1.0 / 2.0, max(y, 2.0)) - vec2(y - 1.0, (2.0));',
    'x=vec3(-1,1./2.,max(y,2.))-vec2(y-1.,(2.));',
  ],
  ['a swizzle of integers, which are floats', 'x = vec2(1, 2).x / 2;', 'x=vec2(1,2).x/2;'],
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

test('writes out constants that share a name, unless a third file uses one of them', () => {
  const files = ['const float GAIN = 1.0;\nx = GAIN;', 'const float GAIN = 2.0;\nx = GAIN;'];
  expect(minify(...files)).toEqual(['x=1.;', 'x=2.;']);
  expect(minify(...files, 'x = GAIN;')).toEqual([
    'const float aa=1.;x=aa;',
    'const float aa=2.;x=aa;',
    'x=aa;',
  ]);
});

test('renames a global alike in every file, and locals afresh in every function', () => {
  expect(
    minify(
      'float halved(float whole) { return whole / 2.0; }',
      'void main() { float first = 1.0, second = halved(first); }',
    ),
  ).toEqual(['float aa(float a){return a/2.;}', 'void main(){float a=1.,b=aa(a);}']);
});

test('reuses a name only between files that are never compiled together', () => {
  const files = ['in vec2 left;', 'in vec2 right;', 'in vec2 shared;'];
  const programs = [
    [0, 2],
    [1, 2],
  ];
  expect(minifyGlsl(files, () => false, programs)).toEqual([
    'in vec2 aa;',
    'in vec2 aa;',
    'in vec2 ab;',
  ]);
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
    'struct aa{vec3 c;};void main(){aa a;a.c.x;}',
  ]);
});

const body = (source: string, helpers = '') =>
  minify(helpers, `void main(float a, vec2 b) { ${source} }`)[1].replace(/^.*?\{|\}$/g, '');

test.each([
  ['as an argument', 'float c = a + a; return sin(c);', 'return sin(a+a);'],
  ['in brackets as an operand', 'float c = a * a; return a * c;', 'return a*(a*a);'],
  ['in brackets in a comparison', 'int c = a & 1; return a == c;', 'return a==(a&1);'],
  ['in brackets before a swizzle', 'vec2 c = -b; return c.x;', 'return(-b).x;'],
  ['bare if it is one term', 'float c = sin(a + a); return a * c;', 'return a*sin(a+a);'],
  ['through a chain', 'float c = sin(a); float d = cos(c); return d;', 'return cos(sin(a));'],
  ['past a write to another', 'float c = sin(a); b.x = a; return c;', 'b.x=a;return sin(a);'],
])('writes out a local that is read once %s', (_, source, minified) => {
  expect(body(source)).toBe(minified);
});

test.each([
  ['is read twice', 'float c = sin(a); return c * c;'],
  ['is a constant', 'float c = sin(1.0); return a * c;'],
  ['is one of a list', 'float c = sin(a), d = a; return c;'],
  ['is named after a function', 'float sin = a; return sin(a);'],
  ['reads what is then set', 'float c = b.x; b.x *= a; return c;'],
  ['reads an element that is then set', 'float c = b.x; b[0] = a; return c;'],
  ['reads what is then stepped', 'float c = a; ++a; return c;'],
  ['steps a variable', 'float c = a++; return a + c;'],
  ['is read in a loop', 'float c = a; for (;;) b += c;'],
  ['is read in a branch', 'float c = fwidth(a); return a > 0.0 ? c : a;'],
  ['is read after a short circuit', 'bool c = fwidth(a) > a; return a > 0.0 && c;'],
  ['is read under a directive', 'float c = a;\n#ifdef X\nreturn c;\n#endif\n'],
  ['is read after an out parameter is set', 'float c = a; fill(a); return c;'],
  ['is read after a global is set', 'float c = peek(a); total = a; return c;'],
  ['is read after a call that sets a global', 'float c = total; return outer() + c;'],
  ['is read after a macro is called', 'float c = total; return PAINT(b) + c;'],
])('keeps a local that %s', (_, source) => {
  const helpers = `float total;
    float peek(float x) { return x + total; }
    void fill(out float x) { x = 1.0; }
    float outer() { return inner(); }
    float inner() { return total += 1.0; }`;
  expect(body(source, helpers)).toMatch(/^(float|bool) c=/);
});
