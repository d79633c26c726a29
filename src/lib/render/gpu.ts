// First, so that a bundle has its GLSL at one end. Amid the script it gzips 0.6 kB larger.
import { shader } from './shaders.js';
import { Geometry, type OGLRenderingContext, Renderer, type Texture } from './ogl.js';
import { Pass, type PassOptions } from './pass.js';
import { Target, type TargetOptions } from './target.js';

export type Context = OGLRenderingContext & WebGL2RenderingContext;
export type Uniforms = Record<string, number | readonly number[] | Texture>;
/** In pixels, from the bottom left. */
export type Region = [x: number, y: number, width: number, height: number];

/**
 * The context, with one table of uniforms that all passes share: a value is set once, and each pass
 * takes what it declares.
 */
export class Gpu {
  readonly gl: Context;
  readonly #uniforms: Record<string, { value: Uniforms[string] }> = {};
  readonly #screenTriangle: Geometry;
  #fence: WebGLSync | null = null;
  #soloist?: Pass;

  constructor(canvas: HTMLCanvasElement) {
    // Asked first, because OGL would fall back to WebGL1 in silence.
    const gl = canvas.getContext('webgl2', { alpha: false, depth: false, antialias: false });
    if (!gl) throw new Error('This browser gave no WebGL2 context.');
    // OGL pins the canvas's CSS size, which belongs to the page.
    const { width, height } = canvas.style;
    this.gl = new Renderer({ canvas }).gl as Context;
    Object.assign(canvas.style, { width, height });
    this.#screenTriangle = new Geometry(this.gl, {
      aCorner: { size: 2, data: new Float32Array([0, 0, 2, 0, 0, 2]) },
    });
  }

  set(values: Uniforms): void {
    for (const name in values) (this.#uniforms[name] ??= { value: 0 }).value = values[name];
  }

  /** Starts compiling. Without a vertex shader the pass fills its target and receives `vUv`. */
  pass(options: Omit<PassOptions, 'vertex'> & Partial<PassOptions>): Pass {
    return new Pass(this.gl, this.#uniforms, { vertex: shader('common/screen.vert'), ...options });
  }

  target(width: number, height: number, options?: TargetOptions): Target {
    return new Target(this.gl, width, height, options);
  }

  /** Draws into a target, or onto the canvas for `null`. */
  draw(pass: Pass, target: Target | null, geometry: Geometry = this.#screenTriangle): void {
    if (this.#soloist && pass !== this.#soloist) return;
    const { renderer, canvas } = this.gl;
    const { width, height } = target ?? canvas;
    renderer.bindFramebuffer(target ?? undefined);
    renderer.setViewport(width, height);
    pass.draw(geometry);
  }

  /** Confines the drawing to a region. A software renderer skips no branch, so this is how to skip work. */
  within(region: Region, draw: () => void): void {
    const { gl } = this;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(...region);
    draw();
    gl.disable(gl.SCISSOR_TEST);
  }

  /** Leaves out every pass of a drawing but one. */
  solo(pass: Pass, draw: () => void): void {
    this.#soloist = pass;
    draw();
    this.#soloist = undefined;
  }

  /** Runs `work` waiting on the compiler, whose status cannot change until the page gets control back. */
  blocking(work: () => void): void {
    Pass.blocking = true;
    try {
      work();
    } finally {
      Pass.blocking = false;
    }
  }

  /** Marks the end of a batch of commands, for `busy`. */
  submit(): void {
    const { gl } = this;
    gl.deleteSync(this.#fence);
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  get busy(): boolean {
    const { gl } = this;
    return !!this.#fence && gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  /** Losing the context frees everything in it, and its place among the browser's few. */
  dispose(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}
