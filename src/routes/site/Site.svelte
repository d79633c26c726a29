<!-- @component The site behind the door: one page, dressed as its era would have dressed it. -->
<script lang="ts">
  import { getEyeStores } from '#lib';
  import { eraOf, ERAS } from '#lib/eras/index.js';
  import { DEFAULT_PERSON } from '#lib/model/person.js';
  import { steadySnapshot } from '#lib/rig/light.js';
  import FlatEye from '#lib/svelte/FlatEye.svelte';
  import { wearPalette } from '#lib/svelte/palette.js';
  import { storyOf } from './stories.js';
  import './page.css';
  import './screens.css';
  import './web.css';
  import './devices.css';

  let { year = $bindable(), onback }: { year: number; onback: () => void } = $props();

  const era = $derived(eraOf(year));
  const story = $derived(storyOf(era));
  const snapshot = $derived(steadySnapshot(era.luminance, DEFAULT_PERSON.rest));
  const { enter } = getEyeStores();

  function goBack(event: MouseEvent): void {
    event.preventDefault();
    onback();
  }
</script>

<!-- The palette dresses an era that has no style sheet. -->
<div class="site in-{year}" {@attach wearPalette(era.palette)}>
  <main>
    <p class="bar"><span>era-eye</span></p>
    <header>
      <h1><span>{year}</span> {era.name}</h1>
      <p>{story.headline}</p>
    </header>
    <!-- Left out until Enter, so that the tour does not repaint it under the door. -->
    <div class="specimen">
      {#if $enter > 0}<FlatEye {snapshot} {era} person={DEFAULT_PERSON} />{/if}
    </div>
    <section>
      <h2>The display</h2>
      <p>{story.display}</p>
    </section>
    <section>
      <h2>What the shader does</h2>
      <ol>
        {#each story.steps as step (step)}<li>{step}</li>{/each}
      </ol>
    </section>
    <p class="actions">
      <a href="?era={year}" rel="external" onclick={goBack}>Back to the eye</a>
      <a href="lab/?era={year}" rel="external">Open the lab</a>
    </p>
    <nav aria-label="This page in other years">
      {#each ERAS as other (other.year)}
        <button aria-current={other === era} onclick={() => (year = other.year)}>
          {other.year}
        </button>
      {/each}
    </nav>
  </main>
</div>
