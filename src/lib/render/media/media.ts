import { faceView, type View } from '../../model/framing.js';
import { type LidCurves, lidCurves } from '../../model/lids.js';
import type { Vec2 } from '../../model/math.js';
import type { Medium, MediumPass } from '../../model/medium.js';
import { DEFAULT_PERSON } from '../../model/person.js';
import { AT_REST, type Snapshot } from '../../model/snapshot.js';
import { type Stage, stagedMedium } from '../../model/stage.js';
import type { Gpu } from '../gpu.js';
import { type Job, linked } from '../job.js';
import { quads } from '../meshes.js';
import type { Geometry } from '../ogl.js';
import type { Pass } from '../pass.js';
import type { Target } from '../target.js';
import { cellSizePx, detailScale } from './cells.js';
import { compile } from './compile.js';
import { History } from './history.js';
import { frameInputs, type Sitting } from './inputs.js';
import { type Layer, Layers, offer } from './layers.js';

/** One frame of the eye, ready for a medium. */
export interface Picture {
  /** Display-encoded colour; alpha is 1 where the globe shows between the lids and lashes. */
  scene: Target;
  /** In the canvas's pixels. */
  view: View;
  lids: LidCurves;
}

/** How the scene lies on the canvas: its pixels are `cellPx` wide, from the bottom left. */
export interface SceneGrid {
  size: Vec2;
  cellPx: number;
}

const ONE_PX: Vec2 = [1, 1];
const ANY_SITTING: Sitting = {
  person: DEFAULT_PERSON,
  lighting: { screen: { azimuthDeg: 0, elevationDeg: 0, sizeDeg: ONE_PX } },
};

/** The eras' picture technologies. */
export class Media {
  readonly #gpu: Gpu;
  readonly #layers: Layers;
  readonly #history = new History();
  /** By shader and entry points, so that a pass listed twice is compiled once. */
  readonly #programs: Record<string, Pass> = {};
  /** By their count. */
  readonly #quads: Record<number, Geometry> = {};
  /** For a rehearsal: something to read, and stand-ins for a layer and for the canvas. */
  readonly #standIns: Layer[];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#layers = new Layers(gpu);
    this.#standIns = [false, false, true].map((opaque) => ({
      target: gpu.target(1, 1, { opaque }),
      texelPx: ONE_PX,
    }));
  }

  /** Compiles a medium's passes and runs each once, so that its first real frame does not stall. */
  *prepare(medium: Medium): Job {
    yield* linked(...medium.passes.map((pass) => this.#program(medium, pass)));
    for (const [index, pass] of medium.passes.entries()) {
      this.#rehearse(medium, pass);
      yield (index + 1) / medium.passes.length;
    }
  }

  /** The resolution at which the staged medium wants the scene traced. */
  grid(stage: Stage): SceneGrid {
    const medium = stagedMedium(stage);
    const wantedPx = cellSizePx(medium, stage) / (medium.samples ?? 1);
    const cellPx = Math.max(wantedPx, 1 / stage.sceneScale);
    return { size: [Math.ceil(stage.width / cellPx), Math.ceil(stage.height / cellPx)], cellPx };
  }

  draw(stage: Stage, snapshot: Snapshot, picture: Picture): void {
    const gpu = this.#gpu;
    const medium = stagedMedium(stage);
    const canvasPx: Vec2 = [stage.width, stage.height];
    const cellPx = cellSizePx(medium, stage);
    const tracedPx = this.grid(stage).cellPx;

    this.#history.record(snapshot);
    const kept = this.#layers.advance(medium, canvasPx, cellPx);
    if (!kept) this.#history.cut();
    const scene: Layer = { target: picture.scene, texelPx: [tracedPx, tracedPx] };
    offer(gpu, 'uScene', scene);
    offer(gpu, 'uLast', scene);
    gpu.set({ uSizesPx: [cellPx, tracedPx, stage.pixelRatio, detailScale(stage)] });
    gpu.set(frameInputs(snapshot, picture, stage, canvasPx, this.#history));
    for (const pass of medium.passes) {
      if (pass.once && kept) continue;
      this.#run(medium, pass, pass.into && this.#layers.get(pass.into));
    }
  }

  #program(medium: Medium, pass: MediumPass): Pass {
    const key = `${medium.shader} ${pass.paint} ${pass.place} ${!pass.into}`;
    return (this.#programs[key] ??= compile(this.#gpu, medium, pass));
  }

  #run(medium: Medium, pass: MediumPass, layer?: Layer): void {
    const { width, height } = layer?.target ?? this.#gpu.gl.canvas;
    this.#gpu.set({ uTexelPx: layer?.texelPx ?? ONE_PX, uTargetTexels: [width, height] });
    const { place, count = 1 } = pass;
    const geometry = place ? (this.#quads[count] ??= quads(this.#gpu.gl, count)) : undefined;
    this.#gpu.draw(this.#program(medium, pass), layer?.target ?? null, geometry);
    if (layer) offer(this.#gpu, 'uLast', layer);
  }

  /** Drivers finish compiling at the first draw into each format, so draw one pixel where nobody sees it. */
  #rehearse(medium: Medium, pass: MediumPass): void {
    const [source, layer, canvas] = this.#standIns;
    const picture = { view: faceView(1, 1, AT_REST), lids: lidCurves(DEFAULT_PERSON, AT_REST) };
    for (const name in { uScene: 1, uLast: 1, uPrevious: 1, ...medium.layers })
      offer(this.#gpu, name, source);
    this.#gpu.set({ uSizesPx: [1, 1, 1, 1] });
    this.#gpu.set(frameInputs(AT_REST, picture, ANY_SITTING, ONE_PX, this.#history));
    this.#run(medium, pass, pass.into ? layer : canvas);
  }
}
