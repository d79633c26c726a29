import { ERAS } from '#lib/eras/index.js';
import { restingSnapshot } from '#lib/model/snapshot.js';
import { Player } from '#lib/player/player.js';
import { watchPointer } from '#lib/player/pointer.js';
import type { Settings } from '#lib/player/settings.js';
import type { Rig } from '#lib/rig/rig.js';
import { createStores } from '#lib/svelte/stores.js';
import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { chosenEra, DEFAULTS, isFrozen, overrides, pose } from './scene.js';
import type { Given } from './settings.js';

export const HISTORY_SECONDS = 12;
const SAMPLE_SECONDS = 1 / 20;

export interface Sample {
  seconds: number;
  shares: Rig['shares'];
}

function settingsOf(given: Given): Settings {
  const stage = overrides(given);
  return {
    eras: ERAS,
    person: stage.person,
    quality: 'auto',
    calm: Boolean(given.calm ?? prefersReducedMotion.current),
    paused: Boolean(given.paused),
    flat: given.renderer === 'flat' || isFrozen(given),
    stage,
    adjust: (snapshot) => Object.assign(snapshot, pose(snapshot, given)),
  };
}

/** The loader's own player, with its state laid open to the panel. */
export class Live {
  snapshot = $state.raw(restingSnapshot());
  traced = $state(false);
  /** Paused, or under reduced motion. */
  resting = $state(false);
  /** The last few seconds of the pupil, oldest first. */
  history: Sample[] = $state.raw([]);
  player?: Player = $state.raw();

  #feed = createStores(restingSnapshot(), DEFAULTS.era);
  readonly stores = this.#feed.stores;

  /** Plays in `element`, following `given`, until the calling effect ends. */
  play(element: HTMLElement, given: () => Given, onerror: (error: unknown) => void): () => void {
    const player: Player = untrack(
      () =>
        new Player(element, chosenEra(given()), settingsOf(given()), {
          onframe: ({ rig }) => {
            // Interest is a cause, so the rig must feel it for the pupil to answer.
            rig.attention.interest = given().interest ?? rig.attention.interest;
            this.#read(player);
          },
          onentered: () => player.rig.rewindEnter(),
          onerror,
        }),
    );
    const listeners = new AbortController();
    watchPointer(element, player, { signal: listeners.signal });
    $effect(() => {
      player.update(settingsOf(given()));
      player.select(chosenEra(given()));
    });
    this.player = player;
    return () => {
      listeners.abort();
      player.dispose();
    };
  }

  #read({ snapshot, era, renderer, rig }: Player): void {
    this.#feed.publish(snapshot, era.year);
    this.snapshot = structuredClone(snapshot);
    this.traced = renderer === 'traced';
    this.resting = rig.still;
    const seconds = performance.now() / 1000;
    if (seconds - (this.history.at(-1)?.seconds ?? -Infinity) < SAMPLE_SECONDS) return;
    const kept = this.history.filter((sample) => seconds - sample.seconds < HISTORY_SECONDS);
    this.history = [...kept, { seconds, shares: { ...rig.shares } }];
  }
}
