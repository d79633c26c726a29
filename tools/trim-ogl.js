import { parseAst } from 'vite';

/** OGL's scene-graph and stencil methods, which the renderer never calls, and the one it overrides. */
const UNUSED = /^(render|getRenderList|sort|computeBounding|getPosition|setShaders|setStencil)/;
const UNUSED_LINES = /^import \{ Vec3 \}.*|^const tempVec3 .*|.*renderer\.setStencil.*/gm;
/** Conditions that never hold here: no depth, stencil, instancing or WebGL1, and only plain 2D textures. */
const NEVER =
  /^(this\.)?(depth(Texture|Buffer|Stencil| &&)|stencil|isInstanced|anisotropy)|^attr\.divisor|^!.*isWebgl2|CUBE_MAP|TEXTURE_3D|isCompressed/;
const ALWAYS = /^this\.(isWebgl2|target === this\.gl\.TEXTURE_2D)$|^ArrayBuffer\.isView/;

function children(node) {
  const nodes = Object.values(node).flat();
  return nodes.filter((child) => child?.type).sort((one, other) => one.start - other.start);
}

/** A node's source, less the methods and branches that never run. */
function trimmed(code, node) {
  if (node.type === 'MethodDefinition' && UNUSED.test(node.key.name)) return '';
  const condition = node.type === 'IfStatement' ? code.slice(node.test.start, node.test.end) : '';
  if (ALWAYS.test(condition)) return trimmed(code, node.consequent);
  if (NEVER.test(condition)) return node.alternate ? trimmed(code, node.alternate) : ';';
  let [text, at] = ['', node.start];
  for (const child of children(node)) {
    // A shorthand property lists the same source twice.
    if (child.start < at) continue;
    text += code.slice(at, child.start) + trimmed(code, child);
    at = child.end;
  }
  return text + code.slice(at, node.end);
}

/** A bundler drops unused classes but not unused methods. This drops them from the pinned OGL. */
export function trimOgl() {
  return {
    name: 'trim-ogl',
    apply: 'build',
    transform: {
      filter: { id: /\/ogl\/src\/core\/(Renderer|Geometry|Program|Texture|RenderTarget)\.js$/ },
      handler: (code) => trimmed(code, parseAst(code)).replace(UNUSED_LINES, ''),
    },
  };
}
