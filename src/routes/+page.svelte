<script lang="ts">
  import { dev } from '$app/env';
  import Demo from './Demo.svelte';

  const TITLE = 'era-eye: one eye, ten eras of picture technology';
  /** Link previews need the share image's whole address, which only the deployer knows. */
  const SITE_URL = (import.meta.env.VITE_SITE_URL ?? '.').replace(/\/$/, '');
  const DESCRIPTION =
    'A site’s front door: one ray-traced eye, seen through ten eras of picture technology, from a 1970 terminal to 2026 machine vision.';
</script>

<svelte:head>
  <title>{TITLE}</title>
  <meta name="description" content={DESCRIPTION} />
  <meta property="og:title" content={TITLE} />
  <meta property="og:description" content={DESCRIPTION} />
  <meta property="og:image" content="{SITE_URL}/share.jpg" />
  <meta name="twitter:card" content="summary_large_image" />
  {#if !dev}<script type="module" src="./_app/hydrate.js"></script>{/if}
</svelte:head>

<!-- A boundary renders the markers that `hydrate` looks for. -->
<div id="demo"><svelte:boundary><Demo /></svelte:boundary></div>
