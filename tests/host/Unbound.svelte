<!-- A loader that binds nothing and is handed a whole new set of props at a time. -->
<script>
  import { EyeLoader } from '../../src/lib/index.js';

  let { options } = $props();
  let search = $state();
</script>

<EyeLoader {...options} onenter={() => search.focus()}>
  <h2>Search</h2>
  <input aria-label="Search" bind:this={search} />
</EyeLoader>
