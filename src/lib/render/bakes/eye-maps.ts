import { IRIS_RADIUS_MM } from '../../model/anatomy.js';
import type { Person } from '../../model/person.js';
import { seededRandom } from '../../model/random.js';
import { IRIS_MAP_SIZE, SCLERA_MAP_SIZE } from '../constants.js';
import type { Gpu } from '../gpu.js';
import { type Job, linked } from '../job.js';
import { ribbons } from '../meshes.js';
import type { Pass } from '../pass.js';
import { scenePass } from '../scene-pass.js';
import type { Target } from '../target.js';
import { bake } from './slices.js';
import { vessels } from './vessels.js';

/** One person's baked eye: the iris's two polar maps and the sclera's. */
export type MapSet = Record<'relief' | 'colour' | 'sclera', Target>;

/** Bakes a person's maps, and fades one set into another. */
export class EyeBaker {
  readonly #gpu: Gpu;
  readonly #passes: Record<keyof MapSet | 'draft' | 'vessels', Pass>;
  #fade?: Pass;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#passes = {
      draft: scenePass(gpu, 'bake/iris-draft'),
      relief: scenePass(gpu, 'bake/iris-relief'),
      colour: scenePass(gpu, 'bake/iris-colour'),
      sclera: scenePass(gpu, 'bake/sclera'),
      vessels: scenePass(gpu, 'face/hair', { vertex: 'bake/vessel', blend: 'add' }),
    };
  }

  allocate(): MapSet {
    const polar = (): Target => this.#gpu.target(...IRIS_MAP_SIZE, { mips: true, wraps: true });
    return {
      relief: polar(),
      colour: polar(),
      sclera: this.#gpu.target(...SCLERA_MAP_SIZE, { mips: true }),
    };
  }

  *bake(person: Person, maps: MapSet): Job {
    const gpu = this.#gpu;
    const passes = this.#passes;
    gpu.set({
      uSeed: person.seed,
      uMelanin: person.melanin,
      uCollarette: person.collarette,
      uCrypts: person.crypts,
      uFurrows: person.furrows,
      uBakedRestMm: person.rest * IRIS_RADIUS_MM,
    });
    const draft = gpu.target(...IRIS_MAP_SIZE);
    yield* bake(gpu, passes.draft, draft);
    yield* bake(gpu, passes.relief, maps.relief, draft);
    yield* bake(gpu, passes.colour, maps.colour, draft);
    draft.dispose();

    yield* bake(gpu, passes.sclera, maps.sclera);
    yield* linked(passes.vessels);
    const runs = ribbons(gpu.gl, 1, vessels(seededRandom(person.seed)));
    gpu.draw(passes.vessels, maps.sclera, runs);
    runs.remove();
    for (const map of Object.values(maps)) map.buildMips();
    yield 1;
  }

  /** Moves `shown` this share of the way to `next`. Fading the maps costs the eye's shader nothing. */
  fade(shown: MapSet, next: MapSet, share: number): void {
    const gpu = this.#gpu;
    this.#fade ??= scenePass(gpu, 'common/copy', { blend: 'fade' });
    gpu.gl.blendColor(0, 0, 0, share);
    for (const name of Object.keys(shown) as (keyof MapSet)[]) {
      gpu.set({ uSource: next[name].texture });
      gpu.draw(this.#fade, shown[name]);
      shown[name].buildMips();
    }
  }
}
