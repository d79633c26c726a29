import { IRIS_RADIUS_MM } from '../model/anatomy.js';
import type { View } from '../model/framing.js';
import { LID_COLUMNS, LID_X_MM, type LidCurves, lidCurves } from '../model/lids.js';
import type { Vec2 } from '../model/math.js';
import type { Person } from '../model/person.js';
import { restingSnapshot, type Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';
import { Likeness } from './bakes/likeness.js';
import { bakeSkin } from './bakes/skin.js';
import { Face } from './face/face.js';
import { Globe } from './globe.js';
import type { Gpu } from './gpu.js';
import { type Job, linked } from './job.js';
import { Lights } from './lights.js';
import type { Pass } from './pass.js';
import { scenePass } from './scene-pass.js';
import type { Target } from './target.js';

const MIDDLE_COLUMN = LID_COLUMNS >> 1;
/** The crease follows the upper lid by this share, and goes no lower than this. */
const CREASE_FOLLOW = 0.3;
const CREASE_MAX_DROP_MM = 0.7;
const USUAL_UPPER_MM = lidCurves({ lids: 0.5 }, restingSnapshot()).upperMm[MIDDLE_COLUMN];

/** The clean picture of the eye. Most of the face is lit once and kept; only what moves is redrawn. */
export class Scene {
  readonly target: Target;
  readonly lids: LidCurves = { upperMm: [], lowerMm: [] };
  readonly likeness: Likeness;
  readonly #gpu: Gpu;
  readonly #face: Face;
  readonly #globe: Globe;
  readonly #lights: Lights;
  readonly #stillFace: Target;
  readonly #lidTable: number[] = [];
  #restingLids: LidCurves;
  #person: Person;
  /** Everything that the kept face depends on, as it was last drawn. */
  #stillInputs: unknown[] = [];
  #mapPass?: Pass;

  constructor(gpu: Gpu, person: Person) {
    this.#gpu = gpu;
    this.#person = person;
    this.#restingLids = lidCurves(person, restingSnapshot());
    this.likeness = new Likeness(gpu, person);
    this.#face = new Face(gpu, person);
    this.#globe = new Globe(gpu);
    this.#lights = new Lights(gpu);
    this.target = gpu.target(1, 1);
    this.#stillFace = gpu.target(1, 1);
    gpu.set({ uLidXMm: LID_X_MM });
  }

  *prepare(): Job {
    yield* bakeSkin(this.#gpu);
    yield* this.likeness.bakeFirst();
    yield* linked(...this.#face.passes, ...this.#globe.passes);
  }

  /** `view` is in the scene's own pixels. */
  draw(stage: Stage, snapshot: Snapshot, size: Vec2, view: View): void {
    const { subject, lighting, person } = stage;
    const { target } = this;
    target.setSize(...size);
    if (subject === 'relief' || subject === 'colour')
      return this.#drawMap(this.likeness.maps[subject]);

    this.#setPerson(person);
    this.#poseLids(snapshot);
    this.#gpu.set({
      uReliefSteps: stage.reliefSteps,
      uRestRadiusMm: this.likeness.person.rest * IRIS_RADIUS_MM,
    });
    const inputs = [
      subject,
      lighting,
      person,
      snapshot.flash,
      view.pxPerMm,
      ...view.centreMm,
      ...size,
    ];
    if (inputs.some((input, index) => input !== this.#stillInputs[index])) {
      this.#stillInputs = inputs;
      this.#drawStillFace(stage, snapshot, view);
    }

    target.copy(this.#stillFace);
    this.#globe.pose(this.likeness.person, snapshot, this.#lights);
    if (subject !== 'iris') this.#face.drawLids(target);
    this.#globe.draw(target, snapshot);
    if (subject !== 'iris') this.#face.drawLashes(target);
  }

  #setPerson(person: Person): void {
    const { seed, lashes, lids } = this.#person;
    if (person.seed !== seed || person.lashes !== lashes) this.#face.regrow(person);
    if (person.lids !== lids) this.#restingLids = lidCurves(person, restingSnapshot());
    this.#person = person;
  }

  #poseLids(snapshot: Snapshot): void {
    const { upperMm, lowerMm } = lidCurves(this.#person, snapshot, this.lids);
    const table = this.#lidTable;
    for (let column = 0, at = 0; column < LID_COLUMNS; column++) {
      table[at++] = upperMm[column];
      table[at++] = lowerMm[column];
      table[at++] = this.#restingLids.upperMm[column];
      table[at++] = this.#restingLids.lowerMm[column];
    }
    const riseMm = CREASE_FOLLOW * (upperMm[MIDDLE_COLUMN] - USUAL_UPPER_MM);
    this.#gpu.set({
      uLids: table,
      uBlink: snapshot.blink,
      uCreaseRiseMm: Math.max(riseMm, -CREASE_MAX_DROP_MM),
    });
  }

  #drawStillFace({ subject, lighting, person }: Stage, { flash }: Snapshot, view: View): void {
    const { width, height } = this.target;
    this.#lights.set(lighting, flash);
    this.#gpu.set({
      uViewCentreMm: view.centreMm,
      uClipPerMm: [(2 * view.pxPerMm) / width, (2 * view.pxPerMm) / height],
      uPixelMm: 1 / view.pxPerMm,
      uSkinDepth: person.skin,
      uBare: Number(subject === 'iris'),
      uClay: Number(subject === 'clay'),
    });
    this.#stillFace.setSize(width, height);
    this.#stillFace.clear();
    if (subject !== 'iris') this.#face.drawStill(this.#stillFace);
  }

  #drawMap(map: Target): void {
    this.#gpu.set({ uMap: map.texture });
    this.#gpu.draw((this.#mapPass ??= scenePass(this.#gpu, 'eye/map')), this.target);
  }
}
