import { dive } from './dive.js';
import { limbus } from './features.js';
import { mix, type Vec2 } from './math.js';
import type { Snapshot } from './snapshot.js';

/** The part of the face that every viewport contains, centred: `min(100vw / 33, 100vh / 25)` is 1 mm. */
export const FRAME_SIZE_MM: Vec2 = [33, 25];
const FRAME_CENTRE_MM: Vec2 = [-0.9, -0.2];

/** The viewport's diagonal at the end of the fall: well inside the opened pupil. */
const FALLEN_DIAGONAL_MM = 6;

/** An orthographic view of face space. */
export interface View {
  centreMm: Vec2;
  pxPerMm: number;
}

/** How the loader frames the face in a viewport of this size, following the fall on Enter. */
export function faceView(width: number, height: number, snapshot: Snapshot): View {
  const { fall } = dive(snapshot);
  const resting = Math.min(width / FRAME_SIZE_MM[0], height / FRAME_SIZE_MM[1]);
  const fallen = Math.hypot(width, height) / FALLEN_DIAGONAL_MM;
  const zoom = (fallen / resting) ** fall;
  // The pupil glides straight to the middle of the screen, whatever the zoom.
  const [x, y] = limbus(snapshot).centre;
  const offCentre = (1 - fall) / zoom;
  return {
    centreMm: [mix(x, FRAME_CENTRE_MM[0], offCentre), mix(y, FRAME_CENTRE_MM[1], offCentre)],
    pxPerMm: resting * zoom,
  };
}
