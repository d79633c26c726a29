<!-- @component The eye in flat shapes: the first paint, and the whole picture without WebGL2. -->
<script lang="ts">
  import { DEFAULT_FLAT, type FlatParameters } from '../flat/parameters.js';
  import { printEye, printFace, type Shape } from '../flat/print.js';
  import type { Era } from '../model/era.js';
  import { faceView, FRAME_SIZE_MM } from '../model/framing.js';
  import type { Person } from '../model/person.js';
  import type { Snapshot } from '../model/snapshot.js';

  interface Props {
    /** Pass a new object for each frame. */
    snapshot: Snapshot;
    era: Era;
    person: Person;
    flat?: FlatParameters;
  }

  let { snapshot, era, person, flat = DEFAULT_FLAT }: Props = $props();

  // Only the fall needs the real size: at rest the view box frames the face with no script.
  let width = $state(0);
  let height = $state(0);

  const viewBox = $derived.by(() => {
    const size = [width || 1, height || 1] as const;
    const { centreMm, pxPerMm } = faceView(...size, snapshot);
    const zoom = pxPerMm / faceView(...size, { ...snapshot, enter: 0 }).pxPerMm;
    const [across, down] = FRAME_SIZE_MM.map((mm) => mm / zoom);
    return [centreMm[0] - across / 2, -centreMm[1] - down / 2, across, down].join(' ');
  });
  const face = $derived(printFace(era));
</script>

{#snippet print(shapes: Shape[])}
  {#each shapes as [d, fill, opacity], order (order)}<path
      {d}
      {fill}
      fill-opacity={opacity}
    />{/each}
{/snippet}

<svg {viewBox} aria-hidden="true" data-flat-eye bind:clientWidth={width} bind:clientHeight={height}>
  <g transform="scale(1 -1)">
    {@render print(face)}
    {#each printEye(snapshot, era, person, flat) as [name, offsetMm, ...shapes], order (order)}
      <g data-layer={name} transform="translate({offsetMm})">{@render print(shapes)}</g>
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
