<!-- @component One picture filling its box, or a contact sheet of several. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Shot } from './scene.js';

  let { shots, picture }: { shots: Shot[]; picture: Snippet<[index: number]> } = $props();
</script>

<div class="sheet">
  <div class={['grid', { many: shots.length > 1 }]}>
    {#each shots as shot, index (index)}
      <figure>
        <div class="picture">{@render picture(index)}</div>
        {#if shots.length > 1}
          <figcaption><b>{shot.scene.era.year}</b> {shot.scene.era.name}</figcaption>
        {/if}
      </figure>
    {/each}
  </div>
</div>

<style>
  .sheet {
    position: absolute;
    inset: 0;
    container-type: size;
    pointer-events: none;
  }

  .grid {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    height: 100%;
  }

  .many {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px 6px;
    box-sizing: border-box;
    padding: 6px 6px 0;

    @container (orientation: portrait) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  figure {
    display: flex;
    flex-direction: column;
    margin: 0;
  }

  .picture {
    position: relative;
    flex: 1;
    overflow: hidden;
  }

  figcaption {
    overflow: hidden;
    font-size: 11px;
    line-height: 24px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
