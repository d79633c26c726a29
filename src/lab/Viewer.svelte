<!-- @component The traced eye, the flat eye, or both side by side. -->
<script lang="ts">
  import { DEFAULT_FLAT } from '#lib/flat/parameters.js';
  import FlatEye from '#lib/svelte/FlatEye.svelte';
  import type { Snippet } from 'svelte';
  import { pick, type Shot } from './scene.js';
  import type { Given } from './settings.js';
  import Sheet from './Sheet.svelte';

  interface Props {
    given: Given;
    shots: Shot[];
    /** Whether `children` is showing the traced eye. Until it is, the flat eye stands in. */
    traced: boolean;
    children: Snippet;
  }

  let { given, shots, traced, children }: Props = $props();

  const flat = $derived(pick(DEFAULT_FLAT, given));
</script>

{#snippet flatSheet()}
  <Sheet {shots}>
    {#snippet picture(index)}
      {const { scene, snapshot } = $derived(shots[index])}
      <FlatEye
        {snapshot}
        era={{ ...scene.era, lighting: scene.lighting }}
        person={scene.person}
        {flat}
      />
    {/snippet}
  </Sheet>
{/snippet}

<div class="viewer" role="img" aria-label="The eye, as the controls set it">
  <div>
    {@render children()}
    {#if !traced}{@render flatSheet()}{/if}
  </div>
  {#if given.renderer === 'both'}<div>{@render flatSheet()}</div>{/if}
</div>

<style>
  .viewer {
    display: flex;
    grid-area: viewer;
    background: #000;

    > div {
      position: relative;
      flex: 1;
      overflow: hidden;
    }
  }
</style>
