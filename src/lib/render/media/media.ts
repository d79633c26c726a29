import type { Era } from '../../model/era.js';
import type { View } from '../../model/framing.js';
import type { LidCurves } from '../../model/lids.js';
import type { Vec2 } from '../../model/math.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Stage } from '../../model/stage.js';
import type { Gpu } from '../gpu.js';
import { type Job, linked } from '../job.js';
import type { Pass } from '../pass.js';
import { shader } from '../shaders.js';
import type { Target } from '../target.js';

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

/** The eras' picture technologies. An `era` of `null` is the clean frame. */
export class Media {
  readonly #gpu: Gpu;
  #clean?: Pass;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  /** Compiles an era's passes and runs each once, so that its first real frame does not stall. */
  *prepare(era: Era | null): Job {
    void era;
    this.#clean ??= this.#gpu.pass({ name: 'clean', fragment: shader('media/clean.frag') });
    yield* linked(this.#clean);
  }

  /** The resolution at which the staged medium wants the scene traced. */
  grid({ width, height, sceneScale }: Stage): SceneGrid {
    const cellPx = 1 / sceneScale;
    return { size: [Math.ceil(width / cellPx), Math.ceil(height / cellPx)], cellPx };
  }

  draw(stage: Stage, snapshot: Snapshot, { scene }: Picture): void {
    this.#gpu.set({ uScene: scene.texture });
    if (this.#clean) this.#gpu.draw(this.#clean, null);
  }
}
