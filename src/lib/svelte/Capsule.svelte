<!-- @component A progress bar in `currentColor` that fills its parent's box. -->
<script lang="ts">
  import { capsule, outline } from '../flat/arcs.js';
  import { clamp } from '../model/math.js';

  /** From 0 to 1. */
  let { progress }: { progress: number } = $props();

  // Until a script measures the box, a typical one is stretched to fit.
  let width = $state(600);
  let height = $state(4);

  const bar = (share: number): string => outline(capsule(height / 2, width * share));
</script>

<svg
  viewBox="0 0 {width} {height}"
  preserveAspectRatio="none"
  fill="currentColor"
  aria-hidden="true"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <path class="track" d={bar(1)} />
  {#if progress > 0}<path d={bar(clamp(progress))} />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .track {
    fill-opacity: 0.3;
  }

  @media (forced-colors: active) {
    .track {
      fill: none;
      stroke: currentColor;
    }
  }
</style>
