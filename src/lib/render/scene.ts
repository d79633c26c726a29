import { dive } from '../model/dive.js';
import type { View } from '../model/framing.js';
import type { Vec2 } from '../model/math.js';
import type { Person } from '../model/person.js';
import { AT_REST, type Snapshot } from '../model/snapshot.js';
import type { Stage } from '../model/stage.js';
import { Likeness } from './bakes/likeness.js';
import { bakeSkin } from './bakes/skin.js';
import { type Camera, sceneCamera } from './camera.js';
import { SCLERA_MAP_SIZE, SCLERA_REACH_MM } from './constants.js';
import { Face } from './face/face.js';
import { LidTable } from './face/lid-table.js';
import { Globe } from './globe.js';
import type { Gpu } from './gpu.js';
import { type Job, linked } from './job.js';
import { Lights } from './lights.js';
import type { Pass } from './pass.js';
import { scenePass } from './scene-pass.js';
import type { Target } from './target.js';

const SCLERA_TEXEL_MM = (2 * SCLERA_REACH_MM[0]) / SCLERA_MAP_SIZE[0];
/** The iris's parallax spans about 0.1 mm, so a coarse picture cannot show many steps through it. */
const PX_PER_MM_A_STEP = 18;
/** An era's medium would lose a soft lash altogether, so it looks through this share of the lens's aperture. */
const STOPPED_DOWN = 0.2;
const REHEARSAL_SIZE: Vec2 = [64, 40];

/** The clean picture of the eye. Most of the face is lit once and kept; only what moves is redrawn. */
export class Scene {
  readonly target: Target;
  readonly lids: LidTable;
  readonly likeness: Likeness;
  readonly #gpu: Gpu;
  readonly #face: Face;
  readonly #globe: Globe;
  readonly #lights: Lights;
  /** The stage and flash of the last frame, and all of them that the kept face depends on. */
  #lit?: { stage: Stage; flash: number; key: string };
  #mapPass?: Pass;

  constructor(gpu: Gpu, person: Person) {
    this.#gpu = gpu;
    this.likeness = new Likeness(gpu, person);
    this.lids = new LidTable(gpu);
    this.#face = new Face(gpu);
    this.#globe = new Globe(gpu);
    this.#lights = new Lights(gpu);
    this.target = gpu.target(1, 1);
  }

  *prepare(stage: Stage): Job {
    yield* bakeSkin(this.#gpu);
    yield* this.likeness.bakeFirst();
    const face: Stage = { ...stage, subject: 'face' };
    // It sees as high as the stage does, so the hair grown for it serves the first frame too.
    const rehearsal = sceneCamera(face, {
      size: REHEARSAL_SIZE,
      cellPx: stage.height / REHEARSAL_SIZE[1],
    });
    // Drivers finish compiling only at the first draw, so each pass has one where nobody sees it.
    for (const pass of [
      this.#lights.pass,
      ...Object.values(this.#face.passes),
      ...this.#globe.passes,
    ]) {
      yield* linked(pass);
      this.#gpu.solo(pass, () => this.draw(face, AT_REST, rehearsal));
      this.#lit = undefined;
      yield 1;
    }
  }

  draw(stage: Stage, snapshot: Snapshot, camera: Camera): void {
    const { subject, person } = stage;
    const { target } = this;
    target.setSize(...camera.size);
    if (subject === 'relief' || subject === 'colour') {
      return this.#drawMap(this.likeness.maps[subject]);
    }

    if (stage !== this.#lit?.stage || snapshot.flash !== this.#lit.flash) {
      this.#relight(stage, snapshot.flash, camera);
    }

    const view = camera.view(snapshot);
    this.#aim(view);
    this.lids.pose(person, snapshot);
    const visibleSteps = Math.max(Math.ceil(view.pxPerMm / PX_PER_MM_A_STEP), 2);
    this.#gpu.set({ uReliefSteps: Math.min(stage.reliefSteps, visibleSteps) });
    const bare = subject === 'iris';
    if (bare) target.clear();
    else this.#face.drawSkin(target, snapshot.blink, dive(snapshot).fall > 0);
    this.#globe.draw(target, this.likeness.person, snapshot, this.#lights.key, bare);
    if (!bare) this.#face.drawUpperLidHair(target, snapshot.blink);
  }

  #aim({ centreMm, pxPerMm }: View): void {
    const { width, height } = this.target;
    this.#gpu.set({
      uViewCentreMm: centreMm,
      uClipPerMm: [(2 * pxPerMm) / width, (2 * pxPerMm) / height],
      uPixelMm: 1 / pxPerMm,
      uScleraLevel: -Math.log2(pxPerMm * SCLERA_TEXEL_MM),
    });
  }

  #relight(stage: Stage, flash: number, camera: Camera): void {
    const { subject, lighting, person, medium } = stage;
    const view = camera.view(AT_REST);
    const key = JSON.stringify([subject, lighting, person, !medium, flash, view, camera.size]);
    const unchanged = key === this.#lit?.key;
    this.#lit = { stage, flash, key };
    if (unchanged) return;
    this.#lights.set(lighting, flash, view.pxPerMm);
    this.#gpu.set({
      uBare: Number(subject === 'iris'),
      uClay: Number(subject === 'clay'),
      uAperture: medium ? 1 : STOPPED_DOWN,
    });
    this.#aim(view);
    this.lids.pose(person, AT_REST);
    this.#face.keep(person, this.target, view);
  }

  #drawMap(map: Target): void {
    this.#gpu.set({ uSource: map.texture });
    this.#gpu.draw((this.#mapPass ??= scenePass(this.#gpu, 'common/copy')), this.target);
  }
}
