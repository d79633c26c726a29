<!-- A plain site with a loader, whose props and tasks the tests drive through `window.host`. -->
<script>
  import { onMount } from 'svelte';
  import { EyeLoader } from '../../src/lib/index.js';
  import Readout from './Readout.svelte';
  import Unbound from './Unbound.svelte';

  let { initial } = $props();

  // svelte-ignore state_referenced_locally
  const { taskCount = 0, ...given } = initial;
  const settings = $state(given);
  const errors = [];
  const attempts = [];
  const tasks = Array.from({ length: taskCount }, (_, index) => () => {
    if (settings.throws) throw new Error('no catalogue');
    return new Promise((resolve, reject) => attempts.push({ index, resolve, reject }));
  });
  let mounted = $state(true);
  let loader = $state();
  let entries = $state(0);
  let second = $state.raw();

  onMount(() => {
    window.host = {
      settings,
      errors,
      attempts,
      stores: () => loader.stores,
      mount: (on) => (mounted = on),
      second: (options) => (second = options),
    };
  });
</script>

{#if mounted}
  <EyeLoader
    {tasks}
    {...settings}
    bind:this={loader}
    bind:open={settings.open}
    bind:era={settings.era}
    onenter={() => entries++}
    onerror={({ kind, message }) => errors.push(`${kind}: ${message}`)}
  >
    <main>
      <h1>The site</h1>
      <Readout />
      <p id="entries">{entries}</p>
      <button onclick={() => (settings.open = true)}>Back to the eye</button>
    </main>
  </EyeLoader>
{/if}
{#if second}<Unbound options={second} />{/if}

<style>
  main {
    width: 50%;
    height: 300vh;
    margin: auto;
  }
</style>
