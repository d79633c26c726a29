import { mix } from '../../model/math.js';
import type { Person } from '../../model/person.js';
import type { Gpu } from '../gpu.js';
import type { Job } from '../job.js';
import { EyeBaker, type MapSet } from './eye-maps.js';

const DEBOUNCE_SECONDS = 0.12;
const CROSSFADE_SECONDS = 0.35;

const BAKED_TRAITS = ['seed', 'melanin', 'collarette', 'crypts', 'furrows', 'rest'] as const;

function sameBake(one: Person, other: Person): boolean {
  return BAKED_TRAITS.every((trait) => one[trait] === other[trait]);
}

/** Keeps set A of the eye's maps showing the person asked for: a new one bakes into set B and fades in. */
export class Likeness {
  readonly maps: MapSet;
  /** The person whom set A shows. */
  person: Person;
  readonly #baker: EyeBaker;
  #wanted: Person;
  #change?: Generator<boolean, void, number>;

  constructor(gpu: Gpu, person: Person) {
    this.#baker = new EyeBaker(gpu);
    this.maps = this.#baker.allocate();
    this.person = this.#wanted = person;
    const { relief, colour, sclera } = this.maps;
    gpu.set({ uIrisRelief: relief.texture, uIrisColour: colour.texture, uSclera: sclera.texture });
  }

  bakeFirst(): Job {
    return this.#baker.bake(this.person, this.maps);
  }

  lags(wanted: Person): boolean {
    return !!this.#change || !sameBake(wanted, this.person);
  }

  /** One slice of catching up with `wanted`. Returns whether set A changed. */
  follow(wanted: Person, elapsedSeconds: number): boolean {
    this.#wanted = wanted;
    this.#change ??= this.#changePerson();
    const { done, value } = this.#change.next(elapsedSeconds);
    if (done) this.#change = undefined;
    return !!value;
  }

  /** Is sent the seconds since its last slice. */
  *#changePerson(): Generator<boolean, void, number> {
    let person = this.#wanted;
    for (let quietSeconds = 0; quietSeconds < DEBOUNCE_SECONDS; person = this.#wanted) {
      quietSeconds += yield false;
      if (!sameBake(person, this.#wanted)) quietSeconds = 0;
    }

    const next = this.#baker.allocate();
    for (const baking = this.#baker.bake(person, next); !baking.next().done;) yield false;

    let leftSeconds = CROSSFADE_SECONDS;
    for (let step = yield false; leftSeconds > 0; step = yield true) {
      const share = Math.min(step / leftSeconds, 1);
      leftSeconds -= step;
      this.#baker.fade(this.maps, next, share);
      const toward = (trait: 'rest' | 'collarette'): number =>
        mix(this.person[trait], person[trait], share);
      this.person = { ...person, rest: toward('rest'), collarette: toward('collarette') };
    }
    this.person = person;
    for (const map of Object.values(next)) map.dispose();
  }
}
