<!-- @component The native inputs for one entry of the schema. -->
<script lang="ts">
  import type { Parameter } from '#lib/model/schema.js';

  interface Props {
    name: string;
    parameter: Parameter;
    /** The value that has been set, if any. */
    given?: string | number;
    /** What is in force otherwise, when that is not the default. */
    reading?: string | number;
    /** An empty text lets the value go. */
    onset: (text: string) => void;
  }

  let { name, parameter, given, reading, onset }: Props = $props();

  const id = $props.id();
  const value = $derived(given ?? reading ?? parameter.default);
  const set = ({ target }: Event): void => onset((target as HTMLInputElement).value);

  /** A refused value leaves `given` as it was, so the box is put right here. */
  function type({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    onset(box.value);
    box.value = String(given ?? '');
  }
</script>

{#if !('choices' in parameter)}
  {const { label, min, max, step, unit } = $derived(parameter)}
  {const shown = $derived(Number(value).toFixed(Math.ceil(-Math.log10(step))))}
  <div class={['row', { given: given !== undefined }]}>
    <label for={id}>
      {label}{#if unit}<small>{unit}</small>{/if}
    </label>
    <input {id} {name} type="range" {min} {max} {step} value={shown} oninput={set} />
    <input
      type="text"
      inputmode={min < 0 ? 'text' : 'decimal'}
      aria-label="{label}, typed"
      value={given}
      placeholder={shown}
      onchange={type}
    />
    <button
      aria-label="Reset {label}"
      disabled={given === undefined}
      onclick={() => {
        onset('');
        document.getElementById(id)?.focus();
      }}
    >
      ×
    </button>
  </div>
{:else if String(parameter.choices) === '0,1'}
  <div class="row">
    <label for={id}>{parameter.label}</label>
    <input
      {id}
      {name}
      type="checkbox"
      checked={Boolean(value)}
      onchange={() => onset(value ? '0' : '1')}
    />
  </div>
{:else}
  <div class="choices" role="radiogroup" aria-label={parameter.label}>
    {#each parameter.choices as choice (choice)}
      <label>
        <input
          {name}
          type="radio"
          value={choice}
          checked={choice === value}
          onchange={set}
        />{choice}
      </label>
    {/each}
  </div>
{/if}

<style>
  .row {
    display: grid;
    grid-template-columns: 116px minmax(0, 1fr) 46px 24px;
    align-items: center;
    gap: 0 6px;
    min-height: 28px;
  }

  small {
    margin-left: 5px;
    color: var(--dim);
    font-size: inherit;
  }

  input {
    min-width: 0;
    height: 24px;
    margin: 0;
    padding: 0;
    accent-color: var(--signal);
  }

  [type='checkbox'] {
    width: 16px;
  }

  [type='text'] {
    border: 0;
    background: none;
    color: var(--signal);
    font: var(--figures);
    text-align: right;

    &::placeholder {
      color: var(--dim);
    }
  }

  button {
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--dim);
    font-size: 15px;

    &:disabled {
      visibility: hidden;
    }
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    margin: 4px 0 8px;

    label {
      position: relative;
      flex: 1 0 auto;
      min-width: 16%;
      background: var(--key);
      line-height: 30px;
      text-align: center;
      text-transform: capitalize;
    }

    label:nth-child(n):has(~ :nth-child(7)),
    label:nth-child(n + 7) {
      min-width: 19%;
    }

    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      appearance: none;
      cursor: pointer;
    }

    label:has(:checked) {
      /* Transparent, and so seen only in forced colours. */
      outline: 2px solid transparent;
      background: var(--signal);
      color: #000;
    }
  }

  @media (forced-colors: none) {
    [type='range'] {
      --thumb: var(--ink);
      background:
        linear-gradient(#565a62 0 0) 50% / 100% 1px no-repeat,
        repeating-linear-gradient(90deg, #565a62 0 1px, #0000 0 calc(25% - 0.25px)) 50% / 100% 5px
          no-repeat;
      appearance: none;
      cursor: ew-resize;

      .given & {
        --thumb: var(--signal);
      }

      &::-webkit-slider-thumb {
        width: 5px;
        height: 16px;
        border-radius: 2px;
        background: var(--thumb);
        appearance: none;
      }

      &::-moz-range-thumb {
        width: 5px;
        border: 0;
        background: var(--thumb);
      }
    }
  }
</style>
