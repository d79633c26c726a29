import { type Geometry, type OGLRenderingContext, Program } from './ogl.js';

/** Values that TypeScript hands to GLSL as macros: a float, a vector, or a string taken as it is. */
export type Defines = Record<string, number | string | readonly number[]>;

/**
 * Blend factors for colour's source and target, then alpha's. Colour is premultiplied: `layer` also
 * lays its alpha over the target's, and `over` leaves that alone. `tint` multiplies the target.
 */
const BLENDS = {
  layer: ['ONE', 'ONE_MINUS_SRC_ALPHA', 'ONE', 'ONE_MINUS_SRC_ALPHA'],
  over: ['ONE', 'ONE_MINUS_SRC_ALPHA', 'ZERO', 'ONE'],
  tint: ['DST_COLOR', 'ONE_MINUS_SRC_ALPHA', 'ZERO', 'ONE'],
  add: ['ONE', 'ONE', 'ZERO', 'ONE'],
  fade: [
    'CONSTANT_ALPHA',
    'ONE_MINUS_CONSTANT_ALPHA',
    'CONSTANT_ALPHA',
    'ONE_MINUS_CONSTANT_ALPHA',
  ],
} as const;

export type Blend = keyof typeof BLENDS;

export interface PassOptions {
  name: string;
  vertex: string;
  fragment: string;
  defines?: Defines;
  blend?: Blend;
}

const COMPLETION_STATUS_KHR = 0x91b1;

function literal(value: Defines[string]): string {
  if (typeof value === 'string') return value;
  return typeof value === 'number' ? `float(${value})` : `vec${value.length}(${value})`;
}

function prelude(defines: Defines): string {
  const macros = Object.entries(defines).map(
    ([name, value]) => `#define ${name} ${literal(value)}\n`,
  );
  const precision = ['float', 'int', 'sampler2D'].map((type) => `precision highp ${type};\n`);
  return `#version 300 es\n${precision.join('')}${macros.join('')}`;
}

/** An OGL program that links in the background instead of blocking, and throws if it cannot. */
export class Pass extends Program {
  /** While set, no pass reports that it is compiling, and drawing waits for it instead. */
  static blocking = false;
  readonly name: string;

  constructor(
    gl: OGLRenderingContext,
    uniforms: Program['uniforms'],
    { name, vertex, fragment, defines = {}, blend }: PassOptions,
  ) {
    // WebGL inspectors show a program by this macro.
    const head = prelude({ SHADER_NAME: name, ...defines });
    super(gl, {
      vertex: head + vertex,
      fragment: head + fragment,
      uniforms,
      cullFace: false,
      depthTest: false,
    });
    this.name = name;
    if (blend) this.setBlend(blend);
  }

  setBlend(blend: Blend): void {
    this.setBlendFunc(...(BLENDS[blend].map((factor) => this.gl[factor]) as [0, 0, 0, 0]));
  }

  override setShaders({ vertex, fragment }: { vertex: string; fragment: string }): void {
    const { gl } = this;
    gl.shaderSource(this.vertexShader, vertex);
    gl.shaderSource(this.fragmentShader, fragment);
    gl.compileShader(this.vertexShader);
    gl.compileShader(this.fragmentShader);
    gl.linkProgram(this.program);
  }

  /** Whether drawing now would wait for the compiler. Without the extension there is no telling. */
  get compiling(): boolean {
    const { gl } = this;
    return (
      !Pass.blocking &&
      !!gl.renderer.getExtension('KHR_parallel_shader_compile') &&
      !gl.getProgramParameter(this.program, COMPLETION_STATUS_KHR)
    );
  }

  draw(geometry: Geometry): void {
    if (!this.uniformLocations) this.#inspect();
    this.use();
    geometry.draw({ program: this });
  }

  /** Fills the tables that OGL would have filled straight after linking. */
  #inspect(): void {
    const { gl, program } = this;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [this.vertexShader, this.fragmentShader].map((part) =>
        gl.getShaderInfoLog(part),
      );
      const reason = logs.join('') || gl.getProgramInfoLog(program);
      throw new Error(`The ${this.name} shader did not link: ${reason}`);
    }
    const active = (
      count: GLenum,
      at: (index: number) => WebGLActiveInfo | null,
    ): WebGLActiveInfo[] =>
      Array.from(
        { length: gl.getProgramParameter(program, count) },
        (_, index) => at(index) ?? [],
      ).flat();

    const uniforms = active(gl.ACTIVE_UNIFORMS, (index) => gl.getActiveUniform(program, index));
    this.uniformLocations = new Map(
      uniforms.map(({ name, type }) => [
        { name, type, uniformName: name.replace('[0]', ''), nameComponents: [] },
        gl.getUniformLocation(program, name),
      ]),
    ) as unknown as Program['uniformLocations'];

    const attributes = active(gl.ACTIVE_ATTRIBUTES, (index) => gl.getActiveAttrib(program, index))
      .map((attribute) => [attribute, gl.getAttribLocation(program, attribute.name)] as const)
      .filter(([, location]) => location >= 0);
    this.attributeLocations = new Map(attributes);
    this.attributeOrder = attributes.map(([{ name }, location]) => name + location).join();
  }
}
