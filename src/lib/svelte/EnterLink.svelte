<!-- @component The Enter control. Its mark is the eye in small, with the live pupil. -->
<script lang="ts">
  import { IRIS_RADIUS_MM } from '../model/anatomy.js';
  import { getEyeStores } from './stores.js';

  interface Props {
    label: string;
    /** Enter has been pressed, and the site's tasks are still running. */
    waiting: boolean;
    /** Without scripts this is a link to the overlay, which hides when it is the target. */
    doorId: string;
    onenter(): void;
  }

  const RING_RADIUS = 7.3;

  const DOT_PER_MM = RING_RADIUS / (2 * IRIS_RADIUS_MM);

  let { label, waiting, doorId, onenter }: Props = $props();
  const { pupil, nearReflex, interest } = getEyeStores();

  function onclick(event: Event): void {
    event.preventDefault();
    onenter();
  }
</script>

<a class="enter" data-lit={$interest > 0 || waiting} href="#{doorId}" {onclick}>
  <svg viewBox="-8 -8 16 16" aria-hidden="true">
    <circle class="ring" r={(RING_RADIUS - $nearReflex).toFixed(1)} />
    <circle r={($pupil * DOT_PER_MM).toFixed(1)} />
  </svg>
  {label}
</a>

<style>
  a.enter {
    all: unset;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    min-width: 4.9em;
    height: 2.15em;
    padding: 0 0.9em;
    border: 1px solid var(--accent);
    background: var(--accent);
    color: var(--ground);
    font-size: 0.875em;
    white-space: nowrap;
    cursor: pointer;
  }

  a.enter:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }

  a.enter:is(:hover, [data-lit='true']) {
    background: none;
    color: var(--accent);
  }

  svg {
    width: 1.15em;
    height: 1.15em;
    fill: currentColor;
  }

  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
  }
</style>
