import { faceView } from '../../model/framing.js';
import type { Medium } from '../../model/medium.js';
import { AT_REST } from '../../model/snapshot.js';
import type { Stage } from '../../model/stage.js';

type Screen = Pick<Stage, 'width' | 'height' | 'pixelRatio'>;

const REFERENCE_PX_PER_MM = faceView(1440, 900, AT_REST).pxPerMm;

/**
 * How much larger than on a 1440×900 screen things are drawn, in device pixels. It goes halfway with
 * the eye's size, so that on a phone the cells stay visible and the lashes survive them.
 */
export function detailScale({ width, height, pixelRatio }: Screen): number {
  return Math.sqrt((faceView(width, height, AT_REST).pxPerMm / REFERENCE_PX_PER_MM) * pixelRatio);
}

/** A cell is whole device pixels: any fraction would beat against the display as moiré. */
export function cellSizePx({ cellPx = 0, minCellPx = 1 }: Medium, screen: Screen): number {
  return Math.max(minCellPx, Math.round(cellPx * detailScale(screen)));
}
