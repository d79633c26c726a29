import { parseAst } from 'vite';

const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** Methods that the renderer never calls, and the one it overrides. */
const UNUSED_METHOD = anyOf(
  /^(render|getRenderList|sort|computeBounding|getPosition)/,
  /^set(Shaders|Stencil|Depth|CullFace|FrontFace|BlendEquation|Scissor|Index|DrawRange|Instanced)/,
);
/** Statements that restate a default of WebGL's, or prepare for something that is not used. */
const IDLE = anyOf(
  /^this\.gl\.renderer\.(set(Stencil|Depth|FrontFace|BlendEquation)|vertexAttribDivisor)/,
  /^this\.gl\.renderer\.disable\(this\.gl\.(DEPTH_TEST|STENCIL_TEST|CULL_FACE)/,
  /^this\.(state\.)?(depth|stencil|cullFace|frontFace|blendEquation|anisotropy|wrapR)\w* =/,
  /^this\.(state\.)?(alpha|color|autoClear|premultipl\w+|unpackAlignment|instancedCount) =/,
  /^this\.(\w+ = this\.)?getExtension\(|^this\.(isWebgl2|parameters|onUpdate)|^attr\.(id|divisor) =/,
  // The walk into a uniform that is a struct.
  /^for \(const component of/,
);
/** Conditions that never hold here. */
const NEVER = anyOf(
  // Depth, stencil, culling, instancing, WebGL1 and several colour attachments.
  /^(this\.)?(depth(Test|Texture|Buffer|Stencil| &&)|stencil|cullFace|flipFaces|isInstanced)/,
  /^attr\.divisor|^!.*isWebgl2|^webgl2Func|^drawBuffers/,
  // Any texture but a plain 2D one, from bytes.
  /CUBE_MAP|TEXTURE_3D|isCompressed|^this\.(anisotropy|wrapR|premultiplyAlpha|unpackAlignment)/,
  // Matrices as attributes, arrays of textures, and `transparent`.
  /^type === 3567\d|value\[0\]\.texture|^this\.transparent/,
  // Missing arguments, which the types rule out.
  /^!(gl\.canvas|this\.gl|vertex|fragment)$/,
);
const ALWAYS = anyOf(
  /^this\.(isWebgl2|target === this\.gl\.TEXTURE_2D)$|^ArrayBuffer\.isView/,
  /^(!webgl2Func|webgl === 2)$/,
);
const UNUSED_LINES = /^import \{ Vec3 \}.*|^const tempVec3 .*/gm;
/** Options that nothing reads once the rest is gone. Each has a line to itself. */
const UNUSED_OPTIONS =
  /^ +(cullFace|frontFace|depth[A-Z]\w+|autoClear|webgl|wrapR|premultiplyAlpha|unpackAlignment|anisotropy)( = .*)?,$/gm;
/** WebGL2 has vertex arrays of its own. */
const VERTEX_ARRAY_SHIM = /renderer\.(?=\w+VertexArray)/g;

function children(node) {
  const nodes = Object.values(node).flat();
  return nodes.filter((child) => child?.type).sort((one, other) => one.start - other.start);
}

/** A node's source, less the methods, statements and branches that are not needed. */
function trimmed(code, node) {
  if (node.type === 'MethodDefinition' && UNUSED_METHOD.test(node.key.name)) return '';
  if (/^(Expression|ForOf)Statement/.test(node.type) && IDLE.test(code.slice(node.start, node.end)))
    return ';';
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
      handler: (code) =>
        trimmed(code, parseAst(code))
          .replace(UNUSED_LINES, '')
          .replace(UNUSED_OPTIONS, '')
          .replace(VERTEX_ARRAY_SHIM, ''),
    },
  };
}
