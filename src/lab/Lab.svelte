<!-- @component The lab. Its whole state is `given`, which mirrors the URL. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { ERAS } from '#lib/eras/index.js';
  import { FLAT_SCHEMA } from '#lib/flat/schema.js';
  import { Live } from './live.svelte.js';
  import Panel from './Panel.svelte';
  import Problems from './Problems.svelte';
  import { savePng } from './save.js';
  import { chosenEra, isFrozen, readings, sceneOf, steadyShot } from './scene.js';
  import Scope from './Scope.svelte';
  import { readQuery, writeQuery } from './settings.js';
  import Toolbar from './Toolbar.svelte';
  import Traced from './Traced.svelte';
  import Viewer from './Viewer.svelte';
  import './lab.css';

  /** Browsers limit how often a page may rewrite its address. */
  const ADDRESS_DELAY_MS = 350;

  const live = new Live();
  const shownYear = live.stores.era;

  let query = $state.raw(readQuery(location.search));
  let failure: string[] = $state([]);
  let addressTimer: number | undefined;

  const given = $derived(query.given);
  const frozen = $derived(isFrozen(given));
  const wantsTraced = $derived(given.renderer !== 'flat' && !failure.length);
  const traced = $derived(frozen ? wantsTraced : live.traced);

  const liveScene = $derived(sceneOf(given, chosenEra({ era: $shownYear })));
  const shots = $derived(
    frozen
      ? (given.view === 'eras' ? ERAS : [chosenEra(given)]).map((era) => steadyShot(given, era))
      : [{ scene: liveScene, snapshot: live.snapshot }],
  );

  function go(text: string): void {
    query = readQuery(text);
    failure = [];
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(() => {
      const search = writeQuery(given);
      goto(resolve(search ? `lab/?${search}` : 'lab/'), { shallow: true, replace: true });
    }, ADDRESS_DELAY_MS);
  }

  function set(name: string, text: string): void {
    const unseen = name in FLAT_SCHEMA && (given.renderer ?? 'traced') === 'traced';
    go(writeQuery({ ...given, ...(unseen && { renderer: 'both' }), [name]: text }));
  }

  function save(): Promise<void> {
    const name = `era-eye-${given.view === 'eras' ? 'eras' : $shownYear}.png`;
    return savePng(name, traced ? shots : [], [...document.querySelectorAll('[data-flat-eye]')]);
  }

  function fail(error: unknown): void {
    failure = [`Showing the flat eye, as the traced one cannot be drawn. ${error}`];
  }

  function markReady(): void {
    document.documentElement.toggleAttribute('data-ready', true);
  }

  $effect(() => {
    if (given.still && !traced) markReady();
  });
  $effect(() => () => clearTimeout(addressTimer));
</script>

<svelte:window onpopstate={() => (query = readQuery(location.search))} />

<main class={['lab', { still: given.still }]}>
  <Viewer {given} {shots} {traced}>
    {#if !given.still}
      <div class="player" {@attach (element) => live.play(element, () => given, fail)}></div>
    {/if}
    {#if frozen && traced}<Traced {shots} ondrawn={markReady} onerror={fail} />{/if}
  </Viewer>
  {#if !given.still}
    <div class="desk">
      <Toolbar year={$shownYear} person={liveScene.person} onreset={() => go('')} onsave={save} />
      <Scope {live} {frozen} />
      <Panel {given} readings={readings(shots[0].snapshot)} onset={set} />
    </div>
  {/if}
  <Problems problems={[...query.problems, ...failure]} />
</main>
