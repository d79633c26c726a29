<!-- @component The pupil's diameter over time, and beneath it what each cause adds or takes away. -->
<script lang="ts">
  import { HISTORY_SECONDS, type Sample } from './live.svelte.js';

  type Cause = keyof Sample['shares'];

  let { history }: { history: Sample[] } = $props();

  const COLOURS: Record<Cause, string> = {
    light: '#f2c94c',
    escape: '#ff8f5a',
    flash: '#ff7a9c',
    near: '#5cc8ff',
    interest: '#7fe0a0',
    hippus: '#a0a6b0',
    enter: '#c9a2ff',
  };
  const CAUSES = Object.keys(COLOURS) as Cause[];

  const latest = $derived(history.at(-1));

  function trace(
    colour: string,
    read: (shares: Sample['shares']) => number,
  ): { colour: string; mm: number[] } {
    return { colour, mm: history.map(({ shares }) => read(shares)) };
  }

  /** Each lane grows by whole millimetres to hold its traces. */
  const lanes = $derived.by(() => {
    const [light, ...others] = CAUSES.map((cause) =>
      trace(COLOURS[cause], (shares) => shares[cause]),
    );
    const diameter = trace('#fff', (shares) => Object.values(shares).reduce((sum, mm) => sum + mm));
    return [
      { title: 'Diameter', traces: [light, diameter], least: [2, 6] },
      { title: 'Causes', traces: others, least: [-1, 1] },
    ].map(({ title, traces, least }) => {
      const all = [...least, ...traces.flatMap(({ mm }) => mm)];
      return {
        title,
        traces,
        low: Math.floor(Math.min(...all)),
        high: Math.ceil(Math.max(...all)),
      };
    });
  });

  function points(mm: number[]): string {
    return history
      .map(
        ({ seconds }, index) =>
          `${(seconds - (latest?.seconds ?? 0)).toFixed(2)},${-mm[index].toFixed(3)}`,
      )
      .join(' ');
  }
</script>

<div class="plot">
  <div class="lanes" role="img" aria-label="The pupil over the last {HISTORY_SECONDS} seconds">
    {#each lanes as { title, traces, low, high } (title)}
      <div>
        <svg
          viewBox="{-HISTORY_SECONDS} {-high} {HISTORY_SECONDS} {high - low}"
          preserveAspectRatio="none"
        >
          {#each traces as { colour, mm } (colour)}<polyline
              points={points(mm)}
              stroke={colour}
            />{/each}
        </svg>
        <span>{title}, {low} to {high} mm</span>
      </div>
    {/each}
  </div>
  <dl>
    {#each CAUSES as cause (cause)}
      <dt style:color={COLOURS[cause]}>{cause}</dt>
      <dd data-cause={cause}>{(latest?.shares[cause] ?? 0).toFixed(2).replace('-0.00', '0.00')}</dd>
    {/each}
  </dl>
</div>

<style>
  .plot {
    display: flex;
    flex: 99 1 280px;
    min-height: 150px;
    gap: 14px;
    font: var(--figures);
  }

  .lanes {
    display: grid;
    flex: 1;
    gap: 6px;

    div {
      position: relative;
      background:
        linear-gradient(90deg, var(--key) 1px, #0000 0) 0 0 / calc(100% / 12),
        linear-gradient(var(--key) 1px, #0000 0) 0 0 / 100% 25%,
        #08090a;
    }
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  span {
    position: relative;
    padding: 0 6px;
    color: var(--dim);
    line-height: 20px;
  }

  polyline {
    fill: none;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  dl {
    display: grid;
    grid-template-columns: auto 5ch;
    gap: 5px 10px;
    margin: 0;
  }

  dd {
    margin: 0;
    text-align: right;
  }
</style>
