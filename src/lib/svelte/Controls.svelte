<!-- @component The caption, the timeline, pause and Enter, on a plate in the era's colours. -->
<script lang="ts">
  import type { Era, Palette } from '../model/era.js';
  import type { EyeError } from '../player/error.js';
  import EnterLink from './EnterLink.svelte';
  import type { Labels } from './labels.js';
  import { wearPalette } from './palette.js';
  import { getEyeStores } from './stores.js';
  import Timeline from './Timeline.svelte';

  interface Props {
    eras: readonly Era[];
    selected: Era;
    palette: Palette;
    labels: Labels;
    failure?: EyeError;
    waiting: boolean;
    calm: boolean;
    paused: boolean;
    doorId: string;
    onselect(era: Era): void;
    onenter(): void;
    onpause(): void;
    onretry(): void;
  }

  let props: Props = $props();
  const { selected, palette, labels, failure, paused, waiting, doorId, onenter } = $derived(props);
  const { enter, progress } = getEyeStores();

  let controls: HTMLElement;
  const name = $derived(labels[selected.year] ?? selected.name);

  $effect(() => controls.style.setProperty('--enter', `${$enter}`));
</script>

<div
  class="controls"
  data-controls
  data-ground={palette.ground}
  data-ink={palette.ink}
  data-accent={palette.accent}
  bind:this={controls}
  {@attach wearPalette(palette)}
>
  {#if failure}
    <div class="notice">
      <span class="reason" role="alert">
        {failure.kind === 'timeout' ? labels.timedOut : labels.failed}
      </span>
      <button class="action" type="button" onclick={props.onretry}>{labels.retry}</button>
      <button class="action" type="button" onclick={onenter}>{labels.continue}</button>
    </div>
  {/if}
  <div class="plate">
    <div class="caption">
      <span class="year">{selected.year}</span>
      <span class="name">{name}</span>
    </div>
    <div class="timeline">
      <Timeline
        eras={props.eras}
        {selected}
        {name}
        label={labels.timeline}
        progress={$progress}
        onselect={props.onselect}
      />
    </div>
    <div class="actions">
      {#if !props.calm}
        <!-- A click leaves the focus where it was, so that the Enter key still goes in. -->
        <button
          class="action pause"
          type="button"
          aria-label={paused ? labels.play : labels.pause}
          data-pause
          onmousedown={(event) => event.preventDefault()}
          onclick={props.onpause}
        >
          <svg viewBox="-8 -8 16 16" aria-hidden="true">
            <path d={paused ? 'M-3-5l8 5-8 5z' : 'M-4-5h2V5h-2zM2-5h2V5H2z'} />
          </svg>
        </button>
      {/if}
      <EnterLink label={waiting ? labels.entering : labels.enter} {waiting} {doorId} {onenter} />
    </div>
  </div>
</div>

<style>
  /* Keeps the host's element and class styles out. */
  div,
  span,
  button {
    all: unset;
    box-sizing: border-box;
  }

  .controls {
    --ground: var(--era-ground, #000);
    --ink: var(--era-ink, #fff);
    --accent: var(--era-accent, #fff);
    --rule: color-mix(in srgb, var(--ink) 16%, var(--ground));
    --margin: clamp(0.5em, 2vmin, 2em);
    --row: 3.5em;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 0.5em;
    padding: max(var(--margin), env(safe-area-inset-top))
      max(var(--margin), env(safe-area-inset-right)) max(var(--margin), env(safe-area-inset-bottom))
      max(var(--margin), env(safe-area-inset-left));
    color: var(--ink);
    font: clamp(1em, 1.4vmin, 2em) / 1.2 var(--era-font, ui-monospace, Menlo, Consolas, monospace);
    font-variant-numeric: lining-nums tabular-nums;
    opacity: calc(1 - 6 * var(--enter, 0));
    pointer-events: none;
  }

  /* The colours of the first paint, before any script. */
  @supports (width: attr(width px)) {
    .controls {
      --era-ground: attr(data-ground type(<color>));
      --era-ink: attr(data-ink type(<color>));
      --era-accent: attr(data-accent type(<color>));
    }
  }

  .plate,
  .notice {
    display: flex;
    background: var(--ground);
    box-shadow: 0 0 0 1px var(--rule);
    pointer-events: auto;
  }

  .plate {
    width: min(100%, 56em);
    min-height: var(--row);
  }

  .caption {
    display: flex;
    flex: 0 0 11.25em;
    flex-direction: column;
    justify-content: center;
    padding-left: 1.1em;
    border-right: 1px solid var(--rule);
  }

  .year {
    font-size: 1.25em;
    line-height: 1.1;
  }

  .name {
    font-size: 0.75em;
    overflow-wrap: anywhere;
  }

  .timeline {
    display: grid;
    flex: 1;
    align-items: center;
    padding: 0 0.25em 0 1em;
    container-type: inline-size;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 calc(var(--row) / 2 - 1em) 0 0.25em;
  }

  .action {
    display: grid;
    place-content: center;
    padding: 0 1.4em;
    border-left: 1px solid var(--rule);
    font-size: 0.875em;
    cursor: pointer;
  }

  .action:hover {
    color: var(--accent);
    text-decoration: underline;
  }

  .action:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: -6px;
  }

  .pause {
    width: 3.1em;
    height: 3.1em;
    padding: 0;
    border: 0;
  }

  svg {
    width: 1.15em;
    height: 1.15em;
    fill: currentColor;
  }

  .notice {
    z-index: 1;
    min-height: 2.75em;
  }

  .reason {
    align-self: center;
    padding: 0.5em 1.4em;
    font-size: 0.875em;
  }

  @media (height < 35em) {
    .controls {
      --margin: 0px;
      --row: 3em;
    }

    .plate {
      width: 100%;
    }

    .year {
      font-size: 1em;
    }
  }

  /* Too narrow for one row: the timeline takes a row of its own. */
  @media (width < 46em) {
    .controls {
      --row: 3.25em;
    }

    .plate {
      flex-wrap: wrap;
    }

    .caption {
      flex: 1 0 0;
      min-height: var(--row);
      padding-left: 0.9em;
      border: 0;
    }

    .timeline {
      flex: 100%;
      order: 1;
      min-height: var(--row);
      padding: 0 0.6em;
      border-top: 1px solid var(--rule);
    }

    .notice .action,
    .reason {
      padding-inline: 0.9em;
    }
  }

  /* And too short for two: the rows part, to either side of the eye. */
  @media (width < 46em) and (height < 35em) {
    .controls {
      --row: 2.75em;
    }

    .plate {
      flex: 1;
      align-content: space-between;
      background: none;
      box-shadow: none;
      pointer-events: none;
    }

    .plate > div {
      border: 0;
      background: var(--ground);
      pointer-events: auto;
    }

    .notice {
      position: absolute;
      bottom: 3.5em;
    }
  }

  @media (forced-colors: active) {
    .controls {
      --ground: Canvas;
      --ink: CanvasText;
      --accent: LinkText;
      --rule: CanvasText;
      forced-color-adjust: none;
    }
  }
</style>
