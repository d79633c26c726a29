import type { Era } from '../model/era.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';

/** The traced eye on one canvas. It has no clock and no listeners: its owner drives it. */
export declare class EyeRenderer {
  /** Throws if the canvas gives no WebGL2 context. After a context loss, make a new one. */
  constructor(canvas: HTMLCanvasElement, stage: Stage, eras: readonly Era[]);
  /** What to show. Replace it at any time: the next `draw` resizes or relights as needed. */
  stage: Stage;
  /** The eras whose media are compiled ahead of need, after the staged one. */
  eras: readonly Era[];
  /** Whether `work` has anything left to do: compiling, baking, or fading in a new person. */
  get pending(): boolean;
  /** How much of the first preparation is done, 0 to 1. */
  get progress(): number;
  /** Whether the staged picture can be drawn now without stalling. */
  get drawable(): boolean;
  /** Whether the GPU is still on the last `work` or `draw`. Skip the frame rather than queue behind it. */
  get busy(): boolean;
  /** Does one short slice of what is pending. Returns whether the picture changed. Throws if a shader fails. */
  work(elapsedSeconds: number): boolean;
  /** Does at once all that the staged picture needs, skipping the debounce and the fade. */
  finish(): void;
  draw(snapshot: Snapshot): void;
  /** Frees everything and gives the context back. */
  dispose(): void;
}
