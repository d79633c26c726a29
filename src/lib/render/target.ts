import { type OGLRenderingContext, RenderTarget } from './ogl.js';

export interface TargetOptions {
  /** Whether it is sampled at the nearest mip level; call `buildMips` after drawing. */
  mips?: boolean;
  /** Whether its columns wrap round, as the angle of a polar map does. */
  wraps?: boolean;
  /** Whether it has no alpha, as the canvas has none. */
  opaque?: boolean;
}

/** An 8-bit RGBA picture to draw into. Every WebGL2 device can render to and filter this format. */
export class Target extends RenderTarget {
  constructor(
    gl: OGLRenderingContext,
    width: number,
    height: number,
    { mips, wraps, opaque }: TargetOptions = {},
  ) {
    super(gl, {
      width,
      height,
      depth: false,
      format: opaque ? gl.RGB : gl.RGBA,
      minFilter: mips ? gl.LINEAR_MIPMAP_NEAREST : gl.LINEAR,
      magFilter: gl.LINEAR,
      wrapS: wraps ? gl.REPEAT : gl.CLAMP_TO_EDGE,
    });
  }

  buildMips(): void {
    this.texture.bind();
    this.gl.generateMipmap(this.gl.TEXTURE_2D);
  }

  /** To opaque black. */
  clear(): void {
    this.gl.renderer.bindFramebuffer(this);
    this.gl.clearColor(0, 0, 0, 1);
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  /** Copies a target of the same size, far faster than a shader could on a software renderer. */
  copy(source: Target): void {
    const { width, height } = this;
    const gl = this.gl as OGLRenderingContext & WebGL2RenderingContext;
    gl.renderer.bindFramebuffer(this);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source.buffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.buffer);
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture.texture);
    this.gl.deleteFramebuffer(this.buffer);
  }
}
