<!-- @component Says what was wrong with a parameter, over whatever else is on the page. -->
<script lang="ts">
  let { problems }: { problems: string[] } = $props();
</script>

{#if problems.length}
  <div role="alert">
    {#each problems as problem, index (index)}<p>{problem}</p>{/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: 68px;
    left: 12px;
    z-index: 2147483647;
    max-width: min(36rem, 100vw - 56px);
    max-height: 40vh;
    overflow: hidden;
    padding: 4px 14px;
    border-left: 4px solid #ffb347;
    background: #1b1712;
    color: #fff3e0;
    font:
      14px/1.4 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  p {
    margin: 6px 0;
  }
</style>
