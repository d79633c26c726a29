<!-- @component The overlay. It lives from the door's opening to the visitor's entry. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { eraOf } from '../eras/index.js';
  import { neighbour } from '../eras/neighbour.js';
  import { dive } from '../model/dive.js';
  import type { Era } from '../model/era.js';
  import { isVisibleChange, type Snapshot } from '../model/snapshot.js';
  import { watchKeys } from '../player/keys.js';
  import type { Player } from '../player/player.js';
  import type { Loading } from '../player/tasks.js';
  import Controls from './Controls.svelte';
  import FlatEye from './FlatEye.svelte';
  import { lockScroll } from './page.js';
  import type { Config } from './props.js';
  import type { StoreFeed } from './stores.js';

  interface Props {
    config: Config;
    selected: Era;
    /** The pose of the first paint. */
    opening: Snapshot;
    feed: StoreFeed;
    loading: Loading;
    tour: boolean;
    onselect(era: Era): void;
    onprogress(share: number): void;
    onretry(): void;
    onenter(): void;
    onerror(cause: unknown): void;
  }

  const DOOR_ID = 'era-eye-door';
  const REST_MS = 400;

  let { config, selected, opening, feed, loading, tour, ...hooks }: Props = $props();
  const { era, enter, progress } = untrack(() => feed.stores);

  let root: HTMLElement;
  let player: Player | undefined = $state.raw();
  let renderer = $state('flat');
  let flatPose = $state.raw(untrack(() => opening));
  let fade = $state(0);
  let onIris = $state(false);
  let prefersCalm = $state(false);
  let mounted = $state(false);
  let interrupted = $state(false);
  let paused = $state(false);
  let asked = $state(false);
  let entering = $state(false);

  const { eras, person, quality, labels } = $derived(config);
  const shown = $derived(eraOf($era));
  const calm = $derived(config.motion === 'auto' ? prefersCalm : config.motion === 'reduced');
  const settings = $derived({ eras, person, quality, calm, paused });
  const touring = $derived(tour && !interrupted);
  const reveal = $derived(dive({ enter: $enter, calm }).reveal);
  const covering = $derived(reveal === 0);
  const waiting = $derived(asked && !entering);
  const phase = $derived(entering ? 'entering' : $progress < 1 ? 'loading' : 'ready');
  const status = $derived(waiting ? labels.waiting : $progress < 1 ? labels.loading : labels.ready);

  function onframe(player: Player): void {
    const { snapshot, timeline } = player;
    feed.publish(snapshot, player.era.year);
    if ($progress < 1) hooks.onprogress(player.progress);
    if (timeline.selected !== selected) hooks.onselect(timeline.selected);
    ({ renderer } = player);
    ({ fade } = snapshot);
    onIris = snapshot.hover > 0.5;
    if (renderer === 'flat' && isVisibleChange(flatPose, snapshot)) {
      flatPose = structuredClone(snapshot);
    }
  }

  function select(era: Era): void {
    if (entering) return;
    player?.select(era);
    hooks.onselect(era);
  }

  function move(stops: number): void {
    select(neighbour(eras, selected, stops));
  }

  /** A screen reader announces the slider only while it has the focus. */
  function moveByKey(stops: number): void {
    move(stops);
    root.querySelector('input')?.focus({ preventScroll: true });
  }

  /** With a failure on show, Enter means Continue. */
  function ask(): void {
    asked = true;
    if (loading.failure) entering = true;
  }

  /** Pausing holds the tour. Every other key, press or wheel ends it. */
  function endTour({ target }: Event): void {
    if (!(target as Element).closest('[data-pause]')) interrupted = true;
  }

  async function startPlayer(signal: AbortSignal): Promise<void> {
    // Asked for now, so that the two downloads overlap. The player reports a failure.
    import('../player/traced.js').catch(() => {});
    const { Player, watchPointer, watchWheel } = await import('../player/live.js');
    if (signal.aborted) return;
    const playerHooks = { onframe, onerror: hooks.onerror, onentered: hooks.onenter };
    const started = new Player(root, shown, settings, playerHooks);
    signal.addEventListener('abort', () => started.dispose());
    watchPointer(root, started, { signal, oniris: ask, onswipe: move });
    watchWheel(root, { signal, onmove: move });
    player = started;
  }

  onMount(() => {
    // The Enter link was followed before this script arrived.
    if (root.matches(':target')) return hooks.onenter();
    const listeners = new AbortController();
    const { signal } = listeners;
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    prefersCalm = query.matches;
    query.addEventListener('change', () => (prefersCalm = query.matches), { signal });

    for (const type of ['keydown', 'pointerdown', 'wheel']) {
      addEventListener(type, endTour, { signal, capture: true, passive: true });
    }
    watchKeys(root, { signal, onmove: moveByKey, onenter: ask, onescape: hooks.onenter });
    feed.publish(opening, selected.year);
    root.dataset.live = '';
    root.focus({ preventScroll: true });
    mounted = true;
    startPlayer(signal).catch((cause) => {
      if (signal.aborted) return;
      hooks.onprogress(1);
      hooks.onerror(cause);
    });
    return () => listeners.abort();
  });

  $effect(() => player?.update(settings));

  $effect(() => {
    if (player) player.timeline.touring = touring;
  });

  $effect(() => {
    if (player && player.timeline.selected !== selected) player.select(selected);
  });

  // With no player yet, the picture follows once the selection rests, so that it cannot strobe.
  $effect(() => {
    if (player || selected === shown) return;
    const timer = setTimeout(() => feed.publish((flatPose = opening), selected.year), REST_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (asked && loading.done === loading.total) entering = true;
  });

  $effect(() => {
    if (!entering) return;
    if (player) player.enter();
    else untrack(hooks.onenter);
  });

  // The scrollbar comes back while the screen is black, before any of the site shows.
  $effect(() => (mounted && covering ? lockScroll() : undefined));

  $effect(() => {
    root.style.setProperty('--fade', `${fade}`);
    root.style.setProperty('--reveal', `${reveal}`);
  });
</script>

<div
  bind:this={root}
  id={DOOR_ID}
  role="dialog"
  aria-modal="true"
  aria-label={labels.door}
  tabindex="-1"
  data-eye-loader
  data-state={phase}
  data-renderer={renderer}
  data-era={$era}
  data-on-iris={onIris}
  data-reveal={covering ? undefined : calm ? 'fade' : 'hole'}
>
  {#if renderer === 'flat'}
    <FlatEye snapshot={flatPose} era={shown} {person} />
  {/if}
  {#if fade}<div class="veil"></div>{/if}
  <Controls
    {labels}
    {selected}
    {waiting}
    {calm}
    {paused}
    {eras}
    palette={shown.palette}
    failure={loading.failure}
    doorId={DOOR_ID}
    onselect={select}
    onenter={ask}
    onpause={() => (paused = !paused)}
    onretry={() => {
      root.focus();
      hooks.onretry();
    }}
  />
  <div class="spoken" role="status">{mounted ? status : ''}</div>
</div>

<style>
  div[data-eye-loader] {
    all: initial;
    display: block;
    position: fixed;
    inset: 0;
    z-index: 2147483000;
    overflow: hidden;
    background: #000;
    direction: ltr;
    touch-action: pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  div[data-on-iris='true'] {
    cursor: pointer;
  }

  div[data-eye-loader] :global(svg) {
    max-width: none;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    float: none;
  }

  /* Until the script takes over, the Enter link and these two rules do its work. */
  div[data-eye-loader]:target:not([data-live]) {
    display: none;
  }

  :global(html:has([data-eye-loader]:not([data-live], :target))) {
    overflow: hidden;
  }

  /* A hole whose soft edge widens as it grows, from nothing to beyond the corners. */
  div[data-reveal='hole'] {
    --edge: calc(var(--reveal) * 105%);
    mask: radial-gradient(
      circle,
      #0000 calc(var(--edge) * 1.15 - 18%),
      #0004 calc(var(--edge) * 1.3 - 12%),
      #000c calc(var(--edge) * 1.5 - 6%),
      #000 calc(var(--edge) * 1.7)
    );
  }

  div[data-reveal='fade'] {
    opacity: calc(1 - var(--reveal));
  }

  .veil,
  .spoken {
    all: unset;
    position: absolute;
  }

  .veil {
    inset: 0;
    background: #000;
    opacity: var(--fade);
    forced-color-adjust: none;
  }

  .spoken {
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media print {
    div[data-eye-loader] {
      display: none;
    }
  }
</style>
