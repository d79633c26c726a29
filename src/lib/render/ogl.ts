// The only importer of OGL. Packaging replaces this module with the parts of these classes that are used.
export { Geometry, Program, Renderer, RenderTarget, Texture } from 'ogl';
export type { Attribute, OGLRenderingContext } from 'ogl';
