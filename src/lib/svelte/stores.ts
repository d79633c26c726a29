import { getContext, setContext } from 'svelte';
import { writable, type Readable } from 'svelte/store';
import type { Snapshot } from '../model/snapshot.js';

/** One loader's live state. */
export interface EyeStores {
  /** The pupil's physical diameter, in millimetres. */
  pupil: Readable<number>;
  /** How hard the pointer's approach is constricting the pupil, 0 to 1. */
  nearReflex: Readable<number>;
  /** Arousal from a lingering hover on the iris, 0 to 1. */
  interest: Readable<number>;
  /** Progress of the Enter transition, 0 to 1. */
  enter: Readable<number>;
  /** The year on screen. */
  era: Readable<number>;
  /** Progress of the host's tasks and the eye's preparation, 0 to 1. It never falls. */
  progress: Readable<number>;
}

export interface StoreFeed {
  stores: EyeStores;
  publish(snapshot: Snapshot, year: number): void;
  advance(progress: number): void;
}

export function createStores(first: Snapshot, year: number): StoreFeed {
  const all = {
    pupil: writable(first.pupilMm),
    nearReflex: writable(0),
    interest: writable(0),
    enter: writable(0),
    era: writable(year),
    progress: writable(0),
  };
  const readables = Object.entries(all).map(([name, { subscribe }]) => [name, { subscribe }]);
  let reached = 0;
  return {
    stores: Object.fromEntries(readables),
    publish(snapshot, year) {
      all.pupil.set(snapshot.pupilMm);
      all.nearReflex.set(snapshot.nearReflex);
      all.interest.set(snapshot.interest);
      all.enter.set(snapshot.enter);
      all.era.set(year);
    },
    advance(progress) {
      all.progress.set((reached = Math.max(reached, progress)));
    },
  };
}

const KEY = Symbol();

export function provideStores(stores: EyeStores): void {
  setContext(KEY, stores);
}

/** The stores of the enclosing `EyeLoader`. Call it while a component inside that loader is set up. */
export function getEyeStores(): EyeStores {
  const stores = getContext<EyeStores | undefined>(KEY);
  if (!stores) throw new Error('getEyeStores() needs an enclosing <EyeLoader>.');
  return stores;
}
