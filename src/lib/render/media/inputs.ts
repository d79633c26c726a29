// The values behind shaders/media/frame/inputs.glsl.
import { dive } from '../../model/dive.js';
import { apparentPupil, type Ellipse, glint, limbus, type Panel } from '../../model/features.js';
import type { View } from '../../model/framing.js';
import { LID_X_MM, type LidCurves } from '../../model/lids.js';
import type { Vec2 } from '../../model/math.js';
import { DEFAULT_PERSON, type Person } from '../../model/person.js';
import { ARRIVED_SECONDS, type Snapshot } from '../../model/snapshot.js';
import type { Uniforms } from '../gpu.js';
import type { History } from './history.js';

/** The parts of a stage that the media measure. */
export interface Sitting {
  person: Person;
  lighting: { screen: Panel };
}

/** How far a meter opens up from the lightest skin to the deepest: part of the way, so deep stays deep. */
const SKIN_STOPS = 1.4;

const marginsMm = LID_X_MM.flatMap((x) => [x, 0, 0]);

export function frameInputs(
  snapshot: Snapshot,
  { view, lids }: { view: View; lids: LidCurves },
  { person, lighting }: Sitting,
  canvasPx: Vec2,
  history: History,
): Uniforms {
  const { pxPerMm, centreMm } = view;
  const [x, y] = canvasPx.map((side, axis) => side / 2 - centreMm[axis] * pxPerMm);
  /** The matrix that takes the unit circle to the ellipse on the canvas. */
  const onCanvas = ({ centre, a, b }: Ellipse): number[] => [
    ...[a[0] * pxPerMm, a[1] * pxPerMm, 0],
    ...[b[0] * pxPerMm, b[1] * pxPerMm, 0],
    ...[x + centre[0] * pxPerMm, y + centre[1] * pxPerMm, 1],
  ];
  for (let column = 0; column < LID_X_MM.length; column++) {
    marginsMm[3 * column + 1] = lids.upperMm[column];
    marginsMm[3 * column + 2] = lids.lowerMm[column];
  }
  const { takeover, fall } = dive(snapshot);
  return {
    uCanvasPx: canvasPx,
    uFaceOriginPx: [x, y],
    uFacePxPerMm: pxPerMm,
    uPupilEllipse: onCanvas(apparentPupil(snapshot)),
    uLimbusEllipse: onCanvas(limbus(snapshot)),
    uGlintEllipse: onCanvas(glint(snapshot, lighting.screen)),
    uSkinGain: 2 ** (SKIN_STOPS * (person.skin - DEFAULT_PERSON.skin)),
    uMarginsMm: marginsMm,
    uSeconds: snapshot.seconds,
    uArrival: snapshot.calm ? ARRIVED_SECONDS : snapshot.arrivalSeconds,
    uElapsed: history.elapsedSeconds,
    uPupilHistoryMm: history.pupilMm,
    uHistoryPhase: history.phase,
    uOpeningMm: snapshot.pupilMm,
    uGazeDeg: snapshot.gazeDeg,
    uBlink: snapshot.blink,
    uHover: snapshot.hover,
    uPress: snapshot.press,
    uPointer: snapshot.pointer,
    uCalm: Number(snapshot.calm),
    uTakeover: takeover,
    uFall: fall,
  };
}
