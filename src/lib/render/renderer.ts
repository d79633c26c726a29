import type { Era } from '../model/era.js';
import type { Medium } from '../model/medium.js';
import type { Snapshot } from '../model/snapshot.js';
import { type Stage, stagedMedium } from '../model/stage.js';
import { canvasView, sceneCamera } from './camera.js';
import { Gpu } from './gpu.js';
import type { Job } from './job.js';
import { Media } from './media/media.js';
import { Scene } from './scene.js';

/** Roughly the slices in the first preparation; they only pace the progress bar. */
const FIRST_SLICES = 20;

/** The traced eye on one canvas. It has no clock and no listeners: its owner drives it. */
export class EyeRenderer {
  /** What to show. Replace it at any time: the next `draw` resizes or relights as needed. */
  stage: Stage;
  /** The eras whose media are compiled ahead of need, after the staged one. */
  eras: readonly Era[];

  readonly #gpu: Gpu;
  readonly #scene: Scene;
  readonly #media: Media;
  /** Media being prepared, and `null` for those that are ready. */
  readonly #mediumJobs = new Map<Medium, Job | null>();
  #sceneJob: Job | null;
  #slicesDone = 0;

  /** Throws if the canvas gives no WebGL2 context. After a context loss, make a new one. */
  constructor(canvas: HTMLCanvasElement, stage: Stage, eras: readonly Era[]) {
    this.stage = stage;
    this.eras = eras;
    this.#gpu = new Gpu(canvas);
    this.#scene = new Scene(this.#gpu, stage.person);
    this.#media = new Media(this.#gpu);
    this.#sceneJob = this.#scene.prepare(stage);
  }

  get maxSidePx(): number {
    const { gl } = this.#gpu;
    // A lost context answers null.
    return gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity;
  }

  /** Whether the staged picture can be drawn now without stalling. */
  get drawable(): boolean {
    return !this.#sceneJob && this.#mediumJobs.get(stagedMedium(this.stage)) === null;
  }

  /** Whether `work` has anything left to do: compiling, baking, or fading in a new person. */
  get pending(): boolean {
    return !this.drawable || this.#personLags || !this.eras.every(this.#isReady);
  }

  /** How much of the first preparation is done, 0 to 1. */
  get progress(): number {
    const scene = this.#sceneJob ? Math.min(this.#slicesDone, FIRST_SLICES - 1) : FIRST_SLICES;
    return (scene + this.eras.filter(this.#isReady).length) / (FIRST_SLICES + this.eras.length);
  }

  /** Whether the GPU is still on the last `work` or `draw`. Skip the frame rather than queue behind it. */
  get busy(): boolean {
    return this.#gpu.busy;
  }

  /** Does one short slice of what is pending. Returns whether the picture changed. Throws if a shader fails. */
  work(elapsedSeconds: number): boolean {
    let changed = false;
    if (this.#sceneJob) {
      const { done, value = 0 } = this.#sceneJob.next();
      this.#slicesDone += Number(value);
      if (done) this.#sceneJob = null;
    } else if (!this.drawable) {
      this.#prepareMedium(stagedMedium(this.stage));
    } else if (this.#personLags) {
      changed = this.#scene.likeness.follow(this.stage.person, elapsedSeconds);
    } else {
      const next = this.eras.find((era) => !this.#isReady(era));
      if (next) this.#prepareMedium(next.medium);
    }
    this.#gpu.submit();
    return changed;
  }

  /** Does at once all that the staged picture needs, skipping the debounce and the fade. */
  finish(): void {
    this.#gpu.blocking(() => {
      while (!this.drawable || this.#personLags) this.work(Infinity);
    });
  }

  draw(snapshot: Snapshot): void {
    const { stage } = this;
    const { width, height } = stage;
    const { canvas } = this.#gpu.gl;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const { target: scene, lids } = this.#scene;
    this.#scene.draw(stage, snapshot, sceneCamera(stage, this.#media.grid(stage)));
    this.#media.draw(stage, snapshot, {
      scene,
      view: canvasView(stage, snapshot),
      lids: lids.curves,
    });
    this.#gpu.submit();
  }

  /** Frees everything and gives the context back. */
  dispose(): void {
    this.#gpu.dispose();
  }

  get #personLags(): boolean {
    return this.#scene.likeness.lags(this.stage.person);
  }

  readonly #isReady = ({ medium }: Era): boolean => this.#mediumJobs.get(medium) === null;

  #prepareMedium(medium: Medium): void {
    const job = this.#mediumJobs.get(medium) ?? this.#media.prepare(medium);
    this.#mediumJobs.set(medium, job.next().done ? null : job);
  }
}
