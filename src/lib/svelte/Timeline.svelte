<!-- @component A native slider over the progress bar, with a labelled stop for each era. -->
<script lang="ts">
  import type { Era } from '../model/era.js';
  import Capsule from './Capsule.svelte';

  interface Props {
    eras: readonly Era[];
    selected: Era;
    /** The selected era's medium, and the slider's own name. */
    name: string;
    label: string;
    progress: number;
    onselect(era: Era): void;
  }

  let { eras, selected, name, label, progress, onselect }: Props = $props();
</script>

<div class="rail">
  <div class="track"><Capsule {progress} /></div>
  <input
    class="slider"
    type="range"
    min="0"
    max={eras.length - 1}
    value={eras.indexOf(selected)}
    autocomplete="off"
    aria-label={label}
    aria-valuetext="{selected.year}, {name}"
    oninput={(event) => onselect(eras[event.currentTarget.valueAsNumber])}
  />
  <!-- The slider is the keyboard's way through the eras; these are the tap's. -->
  <div class="stops">
    {#each eras as era (era.year)}
      <button
        class="stop"
        type="button"
        tabindex="-1"
        aria-current={era === selected}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => onselect(era)}
      >
        {era.year}
      </button>
    {/each}
  </div>
</div>

<style>
  div,
  input,
  button {
    all: unset;
    box-sizing: border-box;
  }

  /* The thumb is as wide as a stop, so that the two line up for any number of eras. */
  .rail {
    --stop: min(2.5em, 10cqi);
    display: grid;
    grid-template-rows: 1.5em 1.5em;
  }

  .track,
  .slider {
    grid-area: 1 / 1;
  }

  .track {
    align-self: end;
    height: 2px;
    margin: 0 calc(var(--stop) / 2) calc(0.5em - 1px);
  }

  .slider {
    position: relative;
    width: 100%;
    cursor: pointer;
    touch-action: pinch-zoom;
    --ring: #0000;
    --thumb: radial-gradient(
      circle at 50% 1em,
      var(--accent) 0.29em,
      var(--ground) 0.32em 0.4em,
      var(--ring) 0.42em 0.5em,
      #0000 0.52em
    );
  }

  .slider:focus-visible {
    --ring: var(--ink);
  }

  .slider::-webkit-slider-thumb {
    width: var(--stop);
    height: 1.5em;
    background: var(--thumb);
    box-shadow: none;
    appearance: none;
  }

  .slider::-moz-range-thumb {
    width: var(--stop);
    height: 1.5em;
    border: 0;
    border-radius: 0;
    background: var(--thumb);
    font: inherit;
  }

  .stops {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, var(--stop));
    justify-content: space-between;
  }

  .stop {
    display: grid;
    place-content: start center;
    padding-top: 0.15em;
    color: color-mix(in srgb, var(--ink) 76%, var(--ground));
    font-size: min(0.6875em, 3.3cqi);
    cursor: pointer;
  }

  .stop:hover,
  .stop[aria-current='true'] {
    color: var(--accent);
  }
</style>
