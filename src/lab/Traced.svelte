<!-- @component Repeatable frames of the traced eye. One renderer draws them all, one to a frame. -->
<script lang="ts">
  import type { Stage } from '#lib/model/stage.js';
  import { EyeRenderer } from '#lib/render/renderer.js';
  import { onDestroy } from 'svelte';
  import { on } from 'svelte/events';
  import type { Shot } from './scene.js';
  import Sheet from './Sheet.svelte';

  interface Props {
    shots: Shot[];
    ondrawn: () => void;
    onerror: (error: unknown) => void;
  }

  let { shots, ondrawn, onerror }: Props = $props();

  let root: HTMLElement;
  let canvas: HTMLCanvasElement;
  let box = $state<DOMRectReadOnly>();
  const copies: HTMLCanvasElement[] = $state([]);
  const many = $derived(shots.length > 1);

  let renderer: EyeRenderer | undefined;
  let request = 0;
  /** The first shot that is out of date. */
  let stale = 0;

  /** Sizes a canvas's box to whole device pixels, so that the browser never resamples it. */
  function fit({ scene }: Shot, target: HTMLCanvasElement): Stage {
    const cell = (root.querySelector('.picture') as Element).getBoundingClientRect();
    const pixelRatio = devicePixelRatio;
    const [width, height] = [cell.width, cell.height].map((css) =>
      Math.max(1, Math.round(css * pixelRatio)),
    );
    target.style.width = `${width / pixelRatio}px`;
    target.style.height = `${height / pixelRatio}px`;
    return { ...scene, width, height, pixelRatio };
  }

  function drawNext(): void {
    const shot = shots[stale];
    const target = many ? copies[stale] : canvas;
    const stage = fit(shot, target);
    renderer ??= new EyeRenderer(canvas, stage, []);
    renderer.stage = stage;
    renderer.finish();
    renderer.draw(shot.snapshot);
    if (many) {
      Object.assign(target, { width: stage.width, height: stage.height });
      target.getContext('2d')?.drawImage(canvas, 0, 0);
    }
    stale++;
  }

  function frame(): void {
    try {
      if (!renderer?.busy) drawNext();
      if (stale < shots.length) request = requestAnimationFrame(frame);
      else ondrawn();
    } catch (error) {
      onerror(error);
    }
  }

  function watchContext(element: HTMLCanvasElement): () => void {
    return on(element, 'webglcontextlost', () => onerror(new Error('The WebGL context was lost.')));
  }

  $effect(() => {
    if (!shots || !box) return;
    stale = 0;
    request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  });

  onDestroy(() => renderer?.dispose());
</script>

<div bind:this={root} bind:contentRect={box}>
  <Sheet {shots}>
    {#snippet picture(index)}
      {#if many}<canvas bind:this={copies[index]}></canvas>{/if}
    {/snippet}
  </Sheet>
  <canvas bind:this={canvas} hidden={many} {@attach watchContext}></canvas>
</div>

<style>
  div,
  canvas {
    position: absolute;
    inset: 0;
    image-rendering: pixelated;
  }
</style>
