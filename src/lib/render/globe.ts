import { Geometry } from 'ogl';
import { IRIS_RADIUS_MM } from '../model/anatomy.js';
import { dilation } from '../model/dilation.js';
import { dive } from '../model/dive.js';
import { limbus } from '../model/features.js';
import { LID_COLUMNS, LID_X_MM } from '../model/lids.js';
import { direction } from '../model/math.js';
import type { Person } from '../model/person.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Gpu } from './gpu.js';
import { frameToward, intoFrame, type Lights } from './lights.js';
import { gridIndices } from './meshes.js';
import type { Pass } from './pass.js';
import { scenePass } from './scene-pass.js';
import type { Target } from './target.js';

/** The cornea's shader must run out to where the white is opaque. */
const CORNEA_REACH_MM = 1.1 * IRIS_RADIUS_MM;
const INDICES_PER_COLUMN = 6;

/** The eyeball, traced between the lids. Only the columns that hold the cornea pay for it. */
export class Globe {
  readonly passes: Pass[];
  readonly #gpu: Gpu;
  readonly #strip: Geometry;

  constructor(gpu: Gpu) {
    const options = { vertex: 'eye/globe', blend: 'layer' } as const;
    this.passes = [
      scenePass(gpu, 'eye/globe', options),
      scenePass(gpu, 'eye/globe', { ...options, defines: { CORNEA: '' } }),
    ];
    this.#gpu = gpu;
    this.#strip = new Geometry(gpu.gl, {
      aStrip: {
        size: 2,
        data: new Float32Array(LID_X_MM.flatMap((_, column) => [column, 0, column, 1])),
      },
      index: gridIndices(2, LID_COLUMNS),
    });
  }

  /** `person` is the one whose iris is baked. */
  pose(person: Person, snapshot: Snapshot, lights: Lights): void {
    const eyeToFace = frameToward(direction(...snapshot.gazeDeg));
    const { collaretteRadiusMm, thickening } = dilation(person, snapshot.pupilMm);
    this.#gpu.set({
      uEyeToFace: eyeToFace.flat(),
      uKeyInEye: intoFrame(eyeToFace, lights.key),
      uLampInEye: intoFrame(eyeToFace, lights.lamp),
      uPupilRadiusMm: snapshot.pupilMm / 2,
      uDilation: [person.collarette, collaretteRadiusMm, thickening],
      uWobbleMm: snapshot.wobbleMm,
      uTakeover: dive(snapshot).takeover,
      uRedReflex: snapshot.redReflex,
    });
  }

  draw(target: Target, snapshot: Snapshot): void {
    const [white, cornea] = this.passes;
    const [centreMm] = limbus(snapshot).centre;
    const first = Math.max(
      0,
      LID_X_MM.findLastIndex((x) => x <= centreMm - CORNEA_REACH_MM),
    );
    const last = Math.min(
      LID_COLUMNS - 1,
      LID_X_MM.findLastIndex((x) => x < centreMm + CORNEA_REACH_MM) + 1,
    );
    this.#drawColumns(white, target, 0, first);
    this.#drawColumns(white, target, last, LID_COLUMNS - 1);
    this.#drawColumns(cornea, target, first, last);
  }

  #drawColumns(pass: Pass, target: Target, from: number, to: number): void {
    this.#strip.setDrawRange(from * INDICES_PER_COLUMN, (to - from) * INDICES_PER_COLUMN);
    this.#gpu.draw(pass, target, this.#strip);
  }
}
