import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { minifyGlsl } from './minify-glsl.js';

const INCLUDE = /#include (\S+) ;/;
/** The files that src/lib/render/shaders.ts offers by path. */
const ENTRY = /\.(vert|frag)$|^media\/[^/]+$/;
const WORD = /[a-z]\w{2,}[ (]?/gi;
/** The control characters that GLSL has no use for and a script may hold unescaped. */
const CODES =
  '\x01\x02\x03\x04\x05\x06\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1c\x1d\x1e\x1f';

function readTree(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => pattern.test(path));
  return new Map(
    paths
      .sort()
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(`${folder}/${path}`, 'utf8')]),
  );
}

/** TypeScript reaches into GLSL by uniform, by attribute, and by a function's name in quotes. */
function publicNames() {
  const code = [...readTree('src/lib', /\.ts$/).values()].join();
  return (name) => /^([ua][A-Z]|main$)/.test(name) || code.includes(`'${name}'`);
}

/** The files that are compiled together, by number. A medium is set in the shared frame. */
function programs(files) {
  const paths = [...files.keys()];
  const frame = paths.filter((path) => path.startsWith('media/frame'));
  return paths.map((path) => {
    const joined = new Set([path, ...(/^(media|lab)\//.test(path) ? frame : [])]);
    for (const file of joined) {
      for (const [, included] of files.get(file).matchAll(/#include (\S+)/g)) {
        joined.add(posix.join(posix.dirname(file), included));
      }
    }
    return [...joined].map((file) => paths.indexOf(file));
  });
}

/** The words that take most room, one for each code. Gzip spends more on a repeat than on a code. */
function abbreviations(text) {
  const room = new Map();
  for (const word of text.match(WORD)) room.set(word, (room.get(word) ?? 0) + word.length);
  const words = [...room.keys()].sort((one, other) => room.get(other) - room.get(one));
  return words.slice(0, CODES.length);
}

/** A stand-in for src/lib/render/shaders.ts that needs no plugin. */
export function packedModule() {
  const files = readTree('shaders', /\.(glsl|vert|frag)$/);
  const paths = [...files.keys()];
  const minified = minifyGlsl([...files.values()], publicNames(), programs(files));
  const pieces = new Set();

  /** A file's pieces, by number. Each file is included once, and stored once. */
  function resolve(path, included = new Set()) {
    if (!files.has(path)) throw new Error(`There is no shader at shaders/${path}.`);
    if (included.has(path)) return [];
    included.add(path);
    return minified[paths.indexOf(path)].split(INCLUDE).flatMap((part, at) => {
      if (at % 2) return resolve(posix.join(posix.dirname(path), part), included);
      return part ? [...pieces.add(part)].indexOf(part) : [];
    });
  }

  const entries = paths.filter((path) => ENTRY.test(path)).map((path) => [path, resolve(path)]);
  const words = abbreviations([...pieces].join());
  const abbreviate = (piece) => piece.replace(WORD, (word) => CODES[words.indexOf(word)] ?? word);
  return `const PIECES = ${JSON.stringify([...pieces].map(abbreviate))};
const WORDS = ${JSON.stringify(words)};
const FILES = ${JSON.stringify(Object.fromEntries(entries))};
const expand = (text, word, at) => text.replaceAll(${JSON.stringify(CODES)}[at], word);
export const shader = (path) => WORDS.reduce(expand, FILES[path].map((piece) => PIECES[piece]).join(''));
export const cleanShader = () => ${JSON.stringify(minified[paths.indexOf('lab/clean.glsl')])};`;
}

/** In a build, replaces the module that imports the shaders with their minified text. */
export function packShaders() {
  return {
    name: 'pack-shaders',
    apply: 'build',
    enforce: 'pre',
    load: { filter: { id: /\/src\/lib\/render\/shaders\.ts$/ }, handler: packedModule },
  };
}
