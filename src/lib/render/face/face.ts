import type { View } from '../../model/framing.js';
import type { Person } from '../../model/person.js';
import { seededRandom } from '../../model/random.js';
import type { Gpu } from '../gpu.js';
import { ribbons } from '../meshes.js';
import type { Geometry } from '../ogl.js';
import type { Blend, Pass } from '../pass.js';
import { scenePass } from '../scene-pass.js';
import type { Target } from '../target.js';
import { brow, down, type Hair, strays } from './hairs.js';
import { companion, follicle, lashes } from './lashes.js';
import { type Sheets, skinSheets } from './sheets.js';

const LOWER_SHADOW = 0.5;
/** The upper lashes' shadows merge, so one in this many stands for all, and is darker for it. */
const UPPER_LASHES_PER_SHADOW = 6;
const UPPER_SHADOW = 0.16 * UPPER_LASHES_PER_SHADOW;

type Hairs = Record<'upper' | 'upperShadows' | 'lower' | 'fine' | 'tints', Geometry>;
/** How some hairs are drawn: as themselves, as a shadow of this darkness, or as a tint of the skin. */
type Coat = [hairs: Geometry, shadow?: number, blend?: Blend];

/** Skin, lids and hair: all of the scene but the globe. */
export class Face {
  readonly passes: Record<'skin' | 'hair' | 'kept', Pass>;
  readonly #gpu: Gpu;
  readonly #sheets: Sheets;
  /** The face at rest, without the upper lid and its lashes. */
  readonly #kept: Target;
  #person: Person;
  #hairs: Hairs;

  constructor(gpu: Gpu, person: Person) {
    this.passes = {
      skin: scenePass(gpu, 'face/skin', { vertex: 'face/skin' }),
      hair: scenePass(gpu, 'face/hair', { vertex: 'face/hair' }),
      kept: scenePass(gpu, 'face/kept', { vertex: 'face/kept' }),
    };
    this.#gpu = gpu;
    this.#sheets = skinSheets(gpu.gl);
    this.#kept = gpu.target(1, 1);
    this.#person = person;
    this.#hairs = this.#grow(person);
  }

  /** Lights the face at rest, at the scene's size, and keeps the picture. */
  keep(person: Person, { width, height }: Target, { centreMm, pxPerMm }: View): void {
    if (person.seed !== this.#person.seed || person.lashes !== this.#person.lashes) {
      for (const geometry of Object.values(this.#hairs)) geometry.remove();
      this.#hairs = this.#grow(person);
    }
    this.#person = person;

    const kept = this.#kept;
    kept.setSize(width, height);
    kept.clear();
    this.#gpu.set({
      uSkinDepth: person.skin,
      uKept: kept.texture,
      uRestingViewMm: [...centreMm, width / pxPerMm, height / pxPerMm],
    });
    this.#gpu.draw(this.passes.skin, kept, this.#sheets.keptFace);
    const { tints, fine, lower } = this.#hairs;
    this.#drawHair(kept, [tints, 0, 'tint'], [fine], [lower, LOWER_SHADOW, 'tint'], [lower]);
  }

  /** The kept face with its lids posed. The opening is left black. */
  drawSkin(target: Target, blinking: boolean, zoomed: boolean): void {
    const sheets = this.#sheets;
    if (zoomed) target.clear();
    else target.copy(this.#kept);
    this.#gpu.draw(this.passes.kept, target, zoomed ? sheets.keptFace : sheets.lowerLid);
    this.#gpu.draw(this.passes.skin, target, blinking ? sheets.blinkingLid : sheets.upperLid);
  }

  drawUpperLashes(target: Target): void {
    const { upper, upperShadows } = this.#hairs;
    this.#drawHair(target, [upperShadows, UPPER_SHADOW, 'tint'], [upper]);
  }

  #drawHair(target: Target, ...coats: Coat[]): void {
    for (const [hairs, uShadow = 0, blend = 'over'] of coats) {
      this.#gpu.set({ uShadow, uTinting: Number(blend === 'tint') });
      this.passes.hair.setBlend(blend);
      this.#gpu.draw(this.passes.hair, target, hairs);
    }
    // Until a flush, SwiftShader keeps the hairs' extra attributes and recompiles each later pass for them.
    this.#gpu.gl.flush();
  }

  #grow(person: Person): Hairs {
    const random = seededRandom(person.seed);
    const mesh = (segments: number, hairs: Hair[]): Geometry =>
      ribbons(this.#gpu.gl, segments, hairs);
    const upper = lashes('upper', person.lashes, random);
    const lower = lashes('lower', person.lashes, random);
    const casters = upper.filter((_, index) => index % UPPER_LASHES_PER_SHADOW === 0);
    return {
      upper: mesh(9, upper),
      upperShadows: mesh(3, casters),
      lower: mesh(9, lower),
      fine: mesh(4, [
        ...lower.map((lash) => companion(lash, random)),
        ...brow(random),
        ...strays(random),
      ]),
      tints: mesh(3, [...lower.flatMap((lash) => follicle(lash, random)), ...down(random)]),
    };
  }
}
