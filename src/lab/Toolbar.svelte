<!-- @component The lab's name, and what can be taken away from it. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Person } from '#lib/model/person.js';

  interface Props {
    year: number;
    person: Person;
    onreset: () => void;
    onsave: () => Promise<void>;
  }

  let { year, person, onreset, onsave }: Props = $props();

  let status = $state('');

  function save(): void {
    status = 'Drawing the picture…';
    onsave().then(
      () => (status = 'Saved.'),
      (error) => (status = `The picture could not be saved. ${error}`),
    );
  }

  async function copy(): Promise<void> {
    const fields = Object.entries(person).map(([name, value]) => `${name}: ${value}`);
    const props = `person={{ ${fields.join(', ')} }}`;
    try {
      await navigator.clipboard.writeText(props);
      status = `Copied ${props}`;
    } catch {
      status = `The clipboard is closed to this page. Copy this: ${props}`;
    }
  }
</script>

<header>
  <h1><a href={resolve(`/?era=${year}`)} data-sveltekit-reload>era-eye</a> lab</h1>
  <div class="keys">
    <button
      onclick={() => {
        status = '';
        onreset();
      }}
    >
      Reset
    </button>
    <button onclick={save}>Save PNG</button>
    <button onclick={copy}>Copy person</button>
  </div>
  <output>{status}</output>
</header>

<style>
  header {
    grid-area: toolbar;
    padding: 14px 16px;
  }

  h1 {
    margin: 0 0 8px;
    color: var(--dim);
    font-size: 18px;
    font-weight: 400;
    letter-spacing: -0.02em;
  }

  a {
    color: var(--ink);
    font-weight: 600;
    text-decoration-color: var(--signal);
    text-underline-offset: 4px;
  }

  output:not(:empty) {
    display: block;
    margin-top: 10px;
    font: var(--figures);
  }
</style>
