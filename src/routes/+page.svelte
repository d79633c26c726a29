<script lang="ts">
  import { asset } from '$app/paths';
  import { browser } from '$app/environment';
  import { EyeLoader } from '$lib';
  import { ERAS } from '$lib/eras/index.js';
  import { readValues, type Schema } from '$lib/model/schema.js';
  import Problems from '../lab/Problems.svelte';
  import Site from './site/Site.svelte';

  const TITLE = 'era-eye: one eye, ten eras of picture technology';
  const DESCRIPTION =
    'A site’s front door: one ray-traced eye, seen through ten eras of picture technology, from a 1970 terminal to 2026 machine vision.';

  const YEARS = ERAS.map(({ year }) => year);
  const QUERY = {
    era: { label: 'Era', choices: YEARS, default: YEARS[0] },
    quality: { label: 'Quality', choices: ['auto', 'high', 'low'], default: 'auto' },
  } as const satisfies Schema;

  // The prerendered page has no query string: it is read as the page hydrates.
  const given = Object.fromEntries(
    new URLSearchParams(browser ? location.search.toLowerCase() : ''),
  );
  const problems: string[] = [];
  const { era: firstYear, quality } = readValues(QUERY, given, (problem) => problems.push(problem));

  let era = $state(firstYear);
  let open = $state(true);
  let tour = $state(Number(given.era) !== firstYear);

  function goBack(): void {
    tour = false;
    open = true;
  }
</script>

<svelte:head>
  <title>{TITLE}</title>
  <meta name="description" content={DESCRIPTION} />
  <meta property="og:title" content={TITLE} />
  <meta property="og:description" content={DESCRIPTION} />
  <meta property="og:image" content={asset('/share.jpg')} />
  <meta name="twitter:card" content="summary_large_image" />
</svelte:head>

<EyeLoader bind:era bind:open {tour} {quality}>
  <Site bind:year={era} onback={goBack} />
</EyeLoader>
{#if open}<Problems {problems} />{/if}
