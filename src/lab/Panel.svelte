<!-- @component Every control, generated from the schema. -->
<script lang="ts">
  import Control from './Control.svelte';
  import { GROUPS } from './schema.js';

  type ByName = Record<string, string | number | undefined>;

  interface Props {
    given: ByName;
    readings: ByName;
    onset: (name: string, text: string) => void;
  }

  let { given, readings, onset }: Props = $props();
</script>

<div class="panel">
  {#each GROUPS as { title, schema, note } (title)}
    <details open>
      <summary>{title}</summary>
      {#if note}<p>{note}</p>{/if}
      {#each Object.entries(schema) as [name, parameter] (name)}
        <Control
          {name}
          {parameter}
          given={given[name]}
          reading={readings[name]}
          onset={(text) => onset(name, text)}
        />
      {/each}
    </details>
  {/each}
</div>

<style>
  .panel {
    grid-area: panel;
    overflow-y: auto;
  }

  details {
    padding: 0 16px;
    border-top: 1px solid var(--rule);

    &[open] {
      padding-bottom: 12px;
    }
  }

  summary {
    display: flex;
    justify-content: space-between;
    padding: 13px 0 9px;
    font: var(--figures);
    letter-spacing: 0.12em;
    text-transform: uppercase;
    cursor: pointer;

    &::after {
      content: '+' / '';
      color: var(--dim);
    }

    [open] > &::after {
      content: '−' / '';
    }
  }

  p {
    margin: 0 0 6px;
    color: var(--dim);
    font-size: 12px;
  }
</style>
