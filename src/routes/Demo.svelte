<!-- @component The loader, and the site behind it. -->
<script lang="ts">
  import { EyeLoader } from '#lib';
  import { YEARS } from '#lib/eras/index.js';
  import { readValues, type Schema } from '#lib/model/schema.js';
  import Problems from '../lab/Problems.svelte';
  import Site from './site/Site.svelte';

  const QUERY = {
    era: { label: 'Era', choices: YEARS, default: YEARS[0] },
    quality: { label: 'Quality', choices: ['auto', 'high', 'low'], default: 'auto' },
  } as const satisfies Schema;

  // The prerendered page has no query string: it is read as the page hydrates.
  const given = Object.fromEntries(
    new URLSearchParams(import.meta.env.SSR ? '' : location.search.toLowerCase()),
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

<EyeLoader bind:era bind:open {tour} {quality}>
  <Site bind:year={era} onback={goBack} />
</EyeLoader>
{#if open}<Problems {problems} />{/if}
