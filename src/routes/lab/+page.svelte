<script lang="ts">
  import { browser } from '$app/env';
  import Lab from '../../lab/Lab.svelte';
</script>

<svelte:head>
  <title>era-eye lab</title>
  <meta name="description" content="Tune the eye, its light and its era, and watch it redraw." />
</svelte:head>

{#if browser}<Lab />{/if}
<noscript><p>The lab needs JavaScript.</p></noscript>
