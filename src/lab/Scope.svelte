<!-- @component The rig's read-outs, its plot, and buttons that provoke it. -->
<script lang="ts">
  import type { Rig } from '#lib/rig/rig.js';
  import { untrack } from 'svelte';
  import type { Live } from './live.svelte.js';
  import Plot from './Plot.svelte';

  interface Props {
    live: Live;
    /** Whether the picture is one that the rig does not play. */
    frozen: boolean;
  }

  let { live, frozen }: Props = $props();

  const { pupil, nearReflex, interest, enter } = untrack(() => live.stores);

  const TRIGGERS: Record<string, (rig: Rig) => void> = {
    Flash: (rig) => rig.fireFlash(),
    Saccade: (rig) => rig.fireSaccade(),
    Blink: (rig) => rig.fireBlink(),
    Enter: (rig) => rig.fireEnter(),
  };

  function fire(trigger: (rig: Rig) => void): void {
    if (!live.player) return;
    trigger(live.player.rig);
    live.player.wake();
  }
</script>

<section aria-label="Pupil rig">
  <div class="readout">
    <p><b data-pupil>{$pupil.toFixed(2)}</b> mm pupil</p>
    <label>Near reflex <meter value={$nearReflex}></meter></label>
    <label>Interest <meter value={$interest}></meter></label>
    <label>Enter <meter value={$enter}></meter></label>
    <div class="keys">
      {#each Object.entries(TRIGGERS) as [name, trigger] (name)}
        <button
          disabled={frozen || (live.resting && name !== 'Enter')}
          onclick={() => fire(trigger)}
        >
          {name}
        </button>
      {/each}
    </div>
  </div>
  <Plot history={live.history} />
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    grid-area: scope;
    gap: 14px 22px;
    padding: 14px 16px;
    border-top: 1px solid var(--rule);
  }

  .readout {
    display: grid;
    flex: 1 1 250px;
    align-content: space-between;
    gap: 4px;
    color: var(--dim);
  }

  p {
    margin: 0;
  }

  b {
    color: var(--ink);
    font: 300 34px/1 var(--mono);
  }

  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  meter {
    width: 60%;
    height: 6px;
    background: var(--key);

    &::-webkit-meter-bar {
      height: 6px;
      border: 0;
      border-radius: 0;
      background: none;
    }

    &::-webkit-meter-optimum-value {
      background: var(--signal);
    }

    &::-moz-meter-bar {
      background: var(--signal);
    }
  }
</style>
