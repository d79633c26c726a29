<script>
  import { getEyeStores } from '../../src/lib/index.js';

  const { era } = getEyeStores();
</script>

<p id="year">{$era}</p>
