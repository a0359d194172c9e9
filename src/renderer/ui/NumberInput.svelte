<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'min' | 'max'> {
    label: string
    value: unknown
    min: number
    max: number
    /** Shows − and + buttons that change it by this much. */
    by?: number
    /** What was typed goes as it is, since the host decides what is valid and says why not. */
    ontype: (value: number | '') => void
    onset: (value: number | '') => void
  }
  const { label, value, min, max, by, ontype, onset, disabled, ...attributes }: Props = $props()

  const read = ({ value }: HTMLInputElement) => (value === '' ? '' : Number(value))
</script>

{#snippet stepper(sign: string, name: string, change: number)}
  {const next = $derived(Math.min(max, Math.max(min, Math.round(Number(value)) + change)))}
  <button
    class="button"
    tabindex="-1"
    aria-label="{name} {label.toLowerCase()}"
    disabled={disabled === true || next === value}
    onclick={() => onset(next)}
  >
    {sign}
  </button>
{/snippet}

<span>
  {#if by}{@render stepper('−', 'Decrease', -by)}{/if}
  <input
    type="number"
    aria-label={label}
    {value}
    {min}
    {max}
    {disabled}
    {...attributes}
    oninput={({ currentTarget }) => ontype(read(currentTarget))}
    onchange={({ currentTarget }) => onset(read(currentTarget))}
  />
  {#if by}{@render stepper('+', 'Increase', by)}{/if}
</span>

<style>
  span {
    display: flex;
    gap: var(--space-1);
  }

  input {
    width: 3.1rem;
    text-align: center;
  }

  input:disabled {
    opacity: 0.45;
  }

  button {
    width: 1.9rem;
    padding: 0;
  }
</style>
