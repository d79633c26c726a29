import { INDICES, IRIS_RADIUS_MM } from '../model/anatomy.js';
import { dilation } from '../model/dilation.js';
import { dive } from '../model/dive.js';
import { apparentPupil, type Ellipse, limbus } from '../model/features.js';
import { frameToward, intoFrame } from '../model/frame.js';
import { direction, mix, type Vec3 } from '../model/math.js';
import type { Person } from '../model/person.js';
import type { Snapshot } from '../model/snapshot.js';
import { CORNERS_FROM_MM, LIMBUS_CLEAR } from './constants.js';
import type { Gpu } from './gpu.js';
import { gridIndices } from './meshes.js';
import { Geometry } from './ogl.js';
import type { Pass } from './pass.js';
import { scenePass } from './scene-pass.js';
import type { Target } from './target.js';

/** An ellipse and how much to scale it. */
type Bound = [Ellipse, scale: number];

/** The pupil's margin stays between these shares of its ellipse; on Enter it flattens to the limbus. */
const PUPIL_OUTER = 1.12;
const PUPIL_INNER = [0.92, 0.84] as const;
/** Beyond this share of the limbus, too little of the dark iris shows through the white to trace. */
const IRIS_OUTER = 1.07;
/** The white is bounded by the lids alone. */
const UNBOUNDED = 5;
/** The tears are drawn outside this tall ellipse, and this far up from the lower lid. */
const BETWEEN_CORNERS: Ellipse = { centre: [0, -1], a: [CORNERS_FROM_MM, 0], b: [0, 999] };
const TEARS_MM = 0.6;

/** Steps from `from` to `from + 1` that crowd at both ends, where an ellipse turns fastest. */
function crowded(from: number, steps: number): number[] {
  return Array.from(
    { length: steps + 1 },
    (_, step) => from + (1 - Math.cos((Math.PI * step) / steps)) / 2,
  );
}

/** See `aRing` in `shaders/eye/globe.vert`. */
function ringMesh(gpu: Gpu, sideColumns: number, holeColumns: number, halfRows: number): Geometry {
  const columns = [
    ...crowded(0, sideColumns),
    ...crowded(1, holeColumns).slice(1, -1),
    ...crowded(2, sideColumns),
  ];
  const half = Array.from({ length: halfRows + 1 }, (_, row) => (row / halfRows) ** 1.4);
  const rows = [...half, ...half.map((share) => 3 - share).reverse()];
  return new Geometry(gpu.gl, {
    aRing: {
      size: 2,
      data: new Float32Array(rows.flatMap((row) => columns.flatMap((column) => [column, row]))),
    },
    index: gridIndices(columns.length, rows.length, (_, row) => row !== halfRows),
  });
}

/** An ellipse as its centre, half-width and half-height at the centre; and the slope of its midline. */
function sheared([{ centre, a, b }, scale]: Bound): [number[], number] {
  const halfWidth = Math.hypot(a[0], b[0]);
  const halfHeight = Math.abs(a[0] * b[1] - a[1] * b[0]) / halfWidth;
  return [
    [...centre, halfWidth * scale, halfHeight * scale],
    (a[0] * a[1] + b[0] * b[1]) / halfWidth ** 2,
  ];
}

/** The eyeball, traced between the lids. Pupil, iris and white each pay only for their own pixels. */
export class Globe {
  readonly passes: Pass[];
  readonly #gpu: Gpu;
  readonly #meshes: Geometry[];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.passes = ['pupil', 'iris', 'white', 'tears'].map((part) =>
      scenePass(gpu, `eye/${part}`, { vertex: 'eye/globe', blend: 'layer' }),
    );
    this.#meshes = [
      ringMesh(gpu, 5, 5, 2),
      ringMesh(gpu, 7, 6, 5),
      ringMesh(gpu, 12, 10, 6),
      ringMesh(gpu, 7, 12, 4),
    ];
  }

  /** `person` is the one whose iris is baked, and `key` the direction of the key light. */
  draw(target: Target, person: Person, snapshot: Snapshot, key: Vec3, bare: boolean): void {
    this.#pose(person, snapshot, key);
    const [pupil, edge] = [apparentPupil(snapshot), limbus(snapshot)];
    const { takeover } = dive(snapshot);
    // Once it has taken the iris, the pupil is as black as the bare opening.
    if (takeover < 1) this.#drawRing(0, target, [pupil, PUPIL_OUTER], [pupil, Number.EPSILON]);
    this.#drawRing(1, target, [edge, IRIS_OUTER], [pupil, mix(...PUPIL_INNER, takeover)]);
    this.#drawRing(2, target, [edge, UNBOUNDED], [edge, LIMBUS_CLEAR - 0.02]);
    if (!bare) this.#drawRing(3, target, [edge, UNBOUNDED], [BETWEEN_CORNERS, 1], TEARS_MM);
  }

  #pose(person: Person, snapshot: Snapshot, key: Vec3): void {
    const eyeToFace = frameToward(direction(...snapshot.gazeDeg));
    const { collaretteRadiusMm, thickening } = dilation(person, snapshot.pupilMm);
    const [x, y] = intoFrame(eyeToFace, key).map((part) => part / INDICES.aqueous);
    this.#gpu.set({
      uEyeToFace: eyeToFace.flat(),
      uKeyUnderCornea: [x, y, Math.sqrt(1 - x * x - y * y)],
      uPupilRadiusMm: snapshot.pupilMm / 2,
      uRestRadiusMm: person.rest * IRIS_RADIUS_MM,
      uDilation: [person.collarette, collaretteRadiusMm, thickening],
      uWobbleMm: snapshot.wobbleMm,
      uTakeover: dive(snapshot).takeover,
      uRedReflex: snapshot.redReflex,
    });
  }

  #drawRing(ring: number, target: Target, outer: Bound, hole: Bound, uRingFloorMm = 0): void {
    const [[uRingOuter, outerTilt], [uRingHole, holeTilt]] = [outer, hole].map(sheared);
    this.#gpu.set({
      uRingOuter,
      uRingHole,
      uRingFloorMm,
      uRingTilts: [outerTilt, holeTilt],
      uUnderCornea: Number(ring < 2),
    });
    this.#gpu.draw(this.passes[ring], target, this.#meshes[ring]);
  }
}
