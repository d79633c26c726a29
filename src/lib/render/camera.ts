import { faceView, type View } from '../model/framing.js';
import type { Vec2 } from '../model/math.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';
import type { SceneGrid } from './media/media.js';

/** The scene's size, and its view in its own pixels at any moment. */
export interface Camera {
  size: Vec2;
  view(snapshot: Snapshot): View;
}

/** The bare globe's view spans this much across the canvas's shorter side. */
const IRIS_VIEW_MM = 14;

export function canvasView({ subject, width, height }: Stage, snapshot: Snapshot): View {
  if (subject !== 'iris') return faceView(width, height, snapshot);
  return { centreMm: [0, 0], pxPerMm: Math.min(width, height) / IRIS_VIEW_MM };
}

/** The scene's grid starts at the canvas's bottom left, and may overhang the other two edges. */
export function sceneCamera(stage: Stage, { size, cellPx }: SceneGrid): Camera {
  return {
    size,
    view(snapshot) {
      const { centreMm, pxPerMm } = canvasView(stage, snapshot);
      const centred = (axis: number, canvasPx: number): number =>
        centreMm[axis] + (size[axis] * cellPx - canvasPx) / pxPerMm / 2;
      return {
        centreMm: [centred(0, stage.width), centred(1, stage.height)],
        pxPerMm: pxPerMm / cellPx,
      };
    },
  };
}
