import { parseAst } from 'vite';

/** OGL's scene-graph methods, which the renderer never calls, and the one it overrides. */
const UNUSED = /^(render|getRenderList|sort|computeBounding|getPosition|setShaders)/;
const VECTOR_MATHS = /^import \{ Vec3 \}.*|^const tempVec3 .*/gm;

function trim(code) {
  const { declaration } = parseAst(code).body.find(({ type }) => type === 'ExportNamedDeclaration');
  return declaration.body.body
    .filter(({ key }) => UNUSED.test(key.name))
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code)
    .replace(VECTOR_MATHS, '');
}

/** A bundler drops unused classes but not unused methods. This drops them from the pinned OGL. */
export function trimOgl() {
  return {
    name: 'trim-ogl',
    apply: 'build',
    transform: {
      filter: { id: /\/ogl\/src\/core\/(Renderer|Geometry|Program)\.js$/ },
      handler: trim,
    },
  };
}
