import type { View } from '../model/framing.js';
import { LID_COLUMNS, LID_X_MM, type LidCurves, lidCurves } from '../model/lids.js';
import type { Vec2 } from '../model/math.js';
import { DEFAULT_PERSON, type Person } from '../model/person.js';
import { restingSnapshot, type Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';
import { Likeness } from './bakes/likeness.js';
import { bakeSkin } from './bakes/skin.js';
import { SCLERA_MAP_SIZE, SCLERA_REACH_MM } from './constants.js';
import { Face } from './face/face.js';
import { Globe } from './globe.js';
import type { Gpu } from './gpu.js';
import { type Job, linked } from './job.js';
import { Lights } from './lights.js';
import type { Pass } from './pass.js';
import { scenePass } from './scene-pass.js';
import type { Target } from './target.js';

const MIDDLE_COLUMN = LID_COLUMNS >> 1;
const AT_REST = restingSnapshot();
/** A person's crease sits higher by this share of their wider opening. */
const CREASE_FOLLOW = 0.7;
const USUAL_UPPER_MM = lidCurves(DEFAULT_PERSON, AT_REST).upperMm[MIDDLE_COLUMN];
const SCLERA_TEXEL_MM = (2 * SCLERA_REACH_MM[0]) / SCLERA_MAP_SIZE[0];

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
    this.#restingLids = lidCurves(person, AT_REST);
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
    yield* linked(...Object.values(this.#face.passes), ...this.#globe.passes);
  }

  /** `view` is in the scene's own pixels. */
  draw(stage: Stage, snapshot: Snapshot, size: Vec2, view: View): void {
    const { subject, lighting, person } = stage;
    const { target } = this;
    target.setSize(...size);
    if (subject === 'relief' || subject === 'colour')
      return this.#drawMap(this.likeness.maps[subject]);

    this.#setPerson(person);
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
    this.#poseLids(snapshot);
    this.#gpu.set({ uReliefSteps: stage.reliefSteps });
    if (subject !== 'iris') this.#face.drawLids(target, this.#stillFace, snapshot.blink);
    this.#globe.draw(target, this.likeness.person, snapshot, this.#lights.key);
    if (subject !== 'iris') this.#face.drawUpperLashes(target);
  }

  #setPerson(person: Person): void {
    const { seed, lashes, lids } = this.#person;
    if (person.seed !== seed || person.lashes !== lashes) this.#face.regrow(person);
    if (person.lids !== lids) this.#restingLids = lidCurves(person, AT_REST);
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
    this.#gpu.set({ uLids: table, uBlink: snapshot.blink });
  }

  #drawStillFace({ subject, lighting, person }: Stage, { flash }: Snapshot, view: View): void {
    const { width, height } = this.target;
    this.#lights.set(lighting, flash);
    this.#gpu.set({
      uViewCentreMm: view.centreMm,
      uClipPerMm: [(2 * view.pxPerMm) / width, (2 * view.pxPerMm) / height],
      uPixelMm: 1 / view.pxPerMm,
      uScleraLevel: -Math.log2(view.pxPerMm * SCLERA_TEXEL_MM),
      uCreaseRiseMm: CREASE_FOLLOW * (this.#restingLids.upperMm[MIDDLE_COLUMN] - USUAL_UPPER_MM),
      uSkinDepth: person.skin,
      uBare: Number(subject === 'iris'),
      uClay: Number(subject === 'clay'),
    });
    this.#poseLids(AT_REST);
    this.#stillFace.setSize(width, height);
    this.#stillFace.clear();
    if (subject !== 'iris') this.#face.drawStill(this.#stillFace);
  }

  #drawMap(map: Target): void {
    this.#gpu.set({ uSource: map.texture });
    this.#gpu.draw((this.#mapPass ??= scenePass(this.#gpu, 'common/copy')), this.target);
  }
}
