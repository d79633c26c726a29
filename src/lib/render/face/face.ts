import type { Geometry } from 'ogl';
import type { Person } from '../../model/person.js';
import { seededRandom } from '../../model/random.js';
import type { Gpu } from '../gpu.js';
import { ribbons } from '../meshes.js';
import type { Pass } from '../pass.js';
import { scenePass } from '../scene-pass.js';
import type { Target } from '../target.js';
import { brow, lashes, vellus } from './hairs.js';
import { skinSheets } from './sheets.js';

/** One lash in this many casts a shadow, that much darker. */
const LASHES_PER_SHADOW = 3;
const SHADOW_OPACITY = 0.42 * LASHES_PER_SHADOW;

type Hairs = Record<'lashes' | 'lashShadows' | 'still', Geometry>;

/** Skin, lids and hair: all of the scene but the globe. */
export class Face {
  readonly passes: Pass[];
  readonly #gpu: Gpu;
  readonly #band: Geometry;
  readonly #rest: Geometry;
  #hairs: Hairs;

  constructor(gpu: Gpu, person: Person) {
    const hair = { vertex: 'face/hair', blend: 'over' } as const;
    this.passes = [
      scenePass(gpu, 'face/skin', { vertex: 'face/skin' }),
      scenePass(gpu, 'face/hair', { ...hair, defines: { SHADOW: SHADOW_OPACITY } }),
      scenePass(gpu, 'face/hair', { ...hair, blend: 'cover' }),
    ];
    this.#gpu = gpu;
    this.#band = skinSheets(gpu.gl, 'band');
    this.#rest = skinSheets(gpu.gl, 'rest');
    this.#hairs = this.#grow(person);
  }

  regrow(person: Person): void {
    for (const geometry of Object.values(this.#hairs)) geometry.remove();
    this.#hairs = this.#grow(person);
  }

  /** The part that no movement of the eye disturbs. */
  drawStill(target: Target): void {
    const [skin, , hair] = this.passes;
    this.#gpu.draw(skin, target, this.#rest);
    this.#gpu.draw(hair, target, this.#hairs.still);
  }

  drawLids(target: Target): void {
    this.#gpu.draw(this.passes[0], target, this.#band);
  }

  drawLashes(target: Target): void {
    const [, shadow, hair] = this.passes;
    this.#gpu.draw(shadow, target, this.#hairs.lashShadows);
    this.#gpu.draw(hair, target, this.#hairs.lashes);
  }

  #grow(person: Person): Hairs {
    const { gl } = this.#gpu;
    const random = seededRandom(person.seed);
    const all = lashes(person.lashes, random);
    return {
      lashes: ribbons(gl, 7, all),
      lashShadows: ribbons(
        gl,
        3,
        all.filter((_, index) => index % LASHES_PER_SHADOW === 0),
      ),
      still: ribbons(gl, 3, [...vellus(random), ...brow(random)]),
    };
  }
}
