<!--
@component
A site's front door: an eye that covers the site while it loads, until the visitor enters.

```svelte
<EyeLoader tasks={[() => document.fonts.ready]}>
  {@render children()}
</EyeLoader>
```
-->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { eyeError, type EyeError } from '../player/error.js';
  import { Tasks, type Loading } from '../player/tasks.js';
  import { steadySnapshot } from '../rig/light.js';
  import Door from './Door.svelte';
  import { focusSite, hasEntered, noteEntered } from './page.js';
  import { readEra, readProps, type EyeLoaderProps } from './props.js';
  import { createStores, provideStores } from './stores.js';

  let {
    children,
    era = $bindable(),
    open = $bindable(),
    tour = true,
    remember,
    onenter,
    onerror,
    tasks,
    timeout,
    eras,
    person,
    quality,
    motion,
    labels,
  }: EyeLoaderProps = $props();

  let entered = $state(false);
  let ownYear: number | undefined;

  // No fallback in the props: Svelte would throw on binding a variable that is still undefined. And
  // it resets an unbound prop whenever the host spreads new ones, so the loader remembers its own.
  const covered = $derived(open ?? !entered);
  const config = $derived(readProps({ tasks, timeout, eras, person, quality, motion, labels }));
  const selected = $derived(readEra(era ?? ownYear, config.eras, () => {}));

  const opening = $derived(steadySnapshot(selected.luminance, config.person.rest));
  const feed = untrack(() => createStores(opening, selected.year));
  /** This loader's stores, for a host that holds it with `bind:this`. */
  export const stores = feed.stores;
  provideStores(stores);

  let site: HTMLElement;
  let runner: Tasks;
  let mounted = $state(false);
  let visited = $state(false);
  let loading: Loading = $state.raw({ done: 0, total: 1 });
  let eyeProgress = $state(0);
  let complained: string[] = [];

  function report(error: EyeError): void {
    if (error.kind === 'prop' || !onerror) console.warn(`era-eye: ${error.message}`);
    untrack(() => onerror?.(error));
  }

  function complain(message: string): void {
    report(eyeError('prop', message));
  }

  function close(): void {
    entered = true;
    open = false;
  }

  async function enter(): Promise<void> {
    if (!covered) return;
    close();
    if (remember) noteEntered();
    // By then the site is no longer inert, so the host can move the focus.
    await tick();
    onenter?.();
  }

  // Before the door mounts, so that it fetches nothing and takes no focus.
  $effect.pre(() => untrack(() => void (remember && hasEntered() && close())));

  onMount(() => {
    runner = new Tasks(config.tasks, { onchange: (now) => (loading = now), onerror: report });
    runner.run(config.timeout);
    mounted = true;
    return () => runner.dispose();
  });

  $effect(() => {
    config.complaints.filter((message) => !complained.includes(message)).forEach(complain);
    complained = config.complaints;
  });

  // A year that the loader itself chose is no mistake, even if `eras` has since dropped it.
  $effect(() => {
    if (era !== ownYear) readEra(era, config.eras, complain);
    ownYear = selected.year;
    era = ownYear;
  });

  $effect(() => feed.advance((loading.done + (covered ? eyeProgress : 1)) / (loading.total + 1)));

  $effect(() => {
    if (!covered) feed.publish({ ...opening, enter: 1 }, selected.year);
  });

  // However the overlay leaves, the focus that it held goes to the site.
  let wasCovered = false;
  $effect(() => {
    if (wasCovered && !covered) {
      visited = true;
      focusSite(site);
    }
    wasCovered = covered;
  });
</script>

{#if covered}
  <Door
    {config}
    {selected}
    {opening}
    {feed}
    {loading}
    tour={tour && !visited}
    onselect={({ year }) => (era = year)}
    onprogress={(share) => (eyeProgress = share)}
    onretry={() => runner.run(config.timeout)}
    onenter={enter}
    onerror={(cause) => report(eyeError('renderer', 'The traced eye cannot run', cause))}
  />
{/if}
<!-- Only a script could lift `inert` again, so only a script sets it. -->
<div data-eye-site inert={covered && mounted} bind:this={site}>{@render children?.()}</div>

<style>
  [data-eye-site] {
    all: unset;
    display: contents;
  }

  /* Stands in for `inert` until then, and lifts when the Enter link is followed. */
  :global([data-eye-loader]:not(:target)) ~ [data-eye-site] {
    interactivity: inert;
  }

  [data-eye-site] :global([data-eye-landing]) {
    outline: none;
  }
</style>
