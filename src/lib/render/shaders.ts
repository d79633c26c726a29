// The only importer of `shaders/`. Packaging replaces this module with its compiled strings.
const FILES = import.meta.glob<string>(
  ['../../../shaders/**/*.{vert,frag}', '../../../shaders/{media,lab}/*.glsl'],
  { eager: true, import: 'default' },
);

/** A shader's source with its includes resolved, by its path under `shaders/`. */
export function shader(path: string): string {
  const source = FILES[`../../../shaders/${path}`];
  if (!source) throw new Error(`There is no shader at shaders/${path}.`);
  return source;
}

/** The clean frame's shader. It is packed by itself, so that a site without the lab drops it. */
export function cleanShader(): string {
  return shader('lab/clean.glsl');
}
