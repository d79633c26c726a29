import { STANDARD_REST } from './anatomy.js';
import { defaults, type NumberParameter, type Schema, type Values } from './schema.js';

function share(label: string, initial: number, min = 0, max = 1): NumberParameter {
  return { label, min, max, step: 0.01, default: initial };
}

export const PERSON_SCHEMA = {
  seed: { label: 'Seed', min: 0, max: 9999, step: 1, default: 7 },
  melanin: share('Iris melanin', 0.7),
  collarette: share('Collarette position', 0.34, 0.2, 0.5),
  crypts: share('Crypts', 0.55),
  furrows: share('Furrows', 0.6),
  rest: share('Resting pupil', STANDARD_REST, 0.25, 0.45),
  skin: share('Skin depth', 0.33),
  lids: share('Lid opening', 0.5),
  lashes: share('Lash length', 0.5),
} satisfies Schema;

export type Person = Values<typeof PERSON_SCHEMA>;

export const DEFAULT_PERSON: Readonly<Person> = defaults(PERSON_SCHEMA);
