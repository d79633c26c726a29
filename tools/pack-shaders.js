import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { minifyGlsl } from './minify-glsl.js';

const INCLUDE = /#include (\S+) ;/;
/** The files that src/lib/render/shaders.ts offers. */
const ENTRY = /\.(vert|frag)$|^media\/[^/]+$/;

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

/** A stand-in for src/lib/render/shaders.ts that needs no plugin. */
export function packedModule() {
  const files = readTree('shaders', /\.(glsl|vert|frag)$/);
  const paths = [...files.keys()];
  const minified = minifyGlsl([...files.values()], publicNames());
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
  return `const PIECES = ${JSON.stringify([...pieces])};
const FILES = ${JSON.stringify(Object.fromEntries(entries))};
export const shader = (path) => FILES[path].map((piece) => PIECES[piece]).join('');`;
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
