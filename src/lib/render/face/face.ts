import type { Geometry } from 'ogl';
import type { Person } from '../../model/person.js';
import { seededRandom } from '../../model/random.js';
import type { Gpu } from '../gpu.js';
import { ribbons } from '../meshes.js';
import type { Pass } from '../pass.js';
import { scenePass } from '../scene-pass.js';
import type { Target } from '../target.js';
import { brow, type Hair, vellus } from './hairs.js';
import { lashes } from './lashes.js';
import { type Sheets, skinSheets } from './sheets.js';

const SHADOW_OPACITY = 0.36;
/** The upper lashes' shadows merge, so one in this many stands for all. */
const UPPER_LASHES_PER_SHADOW = 4;

type Hairs = Record<'upper' | 'upperShadows' | 'lower' | 'lying', Geometry>;

/** Skin, lids and hair: all of the scene but the globe. */
export class Face {
  readonly passes: Record<'skin' | 'hair' | 'lowerLid', Pass>;
  readonly #gpu: Gpu;
  readonly #sheets: Sheets;
  #hairs: Hairs;

  constructor(gpu: Gpu, person: Person) {
    this.passes = {
      skin: scenePass(gpu, 'face/skin', { vertex: 'face/skin' }),
      hair: scenePass(gpu, 'face/hair', { vertex: 'face/hair', blend: 'over' }),
      lowerLid: scenePass(gpu, 'face/lower-lid', { vertex: 'face/lower-lid' }),
    };
    this.#gpu = gpu;
    this.#sheets = skinSheets(gpu.gl);
    this.#hairs = this.#grow(person);
  }

  regrow(person: Person): void {
    for (const geometry of Object.values(this.#hairs)) geometry.remove();
    this.#hairs = this.#grow(person);
  }

  /** The face at rest, without its upper lashes. */
  drawStill(target: Target): void {
    this.#gpu.draw(this.passes.skin, target, this.#sheets.face);
    this.#drawHair(target, this.#hairs.lying, 0);
    this.#drawHair(target, this.#hairs.lower, SHADOW_OPACITY);
    this.#drawHair(target, this.#hairs.lower, 0);
  }

  /** Brings the lids of a copy of `still` to their pose. */
  drawLids(target: Target, still: Target, blink: number): void {
    this.#gpu.set({ uStillFace: still.texture });
    this.#gpu.draw(this.passes.lowerLid, target, this.#sheets.lowerLid);
    this.#gpu.draw(
      this.passes.skin,
      target,
      blink > 0 ? this.#sheets.blinkingLid : this.#sheets.upperLid,
    );
  }

  drawUpperLashes(target: Target): void {
    this.#drawHair(target, this.#hairs.upperShadows, SHADOW_OPACITY * UPPER_LASHES_PER_SHADOW);
    this.#drawHair(target, this.#hairs.upper, 0);
  }

  #drawHair(target: Target, hairs: Geometry, uShadow: number): void {
    this.#gpu.set({ uShadow });
    this.#gpu.draw(this.passes.hair, target, hairs);
  }

  #grow(person: Person): Hairs {
    const random = seededRandom(person.seed);
    const mesh = (segments: number, hairs: Hair[]): Geometry =>
      ribbons(this.#gpu.gl, segments, hairs);
    const upper = lashes('upper', person.lashes, random);
    return {
      upper: mesh(7, upper),
      upperShadows: mesh(
        3,
        upper.filter((_, index) => index % UPPER_LASHES_PER_SHADOW === 0),
      ),
      lower: mesh(7, lashes('lower', person.lashes, random)),
      lying: mesh(3, [...vellus(random), ...brow(random)]),
    };
  }
}
