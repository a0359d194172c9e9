<!-- @component A labelled whole number, which never leaves its bounds. -->
<script lang="ts">
  import { clamp } from 'es-toolkit'
  import NumberInput from '../NumberInput.svelte'

  interface Props {
    label: string
    value: number
    min: number
    max: number
    onset: (value: number) => void
  }
  const { label, value, min, max, onset }: Props = $props()

  function set(typed: number | '') {
    const number = typed === '' ? value : clamp(Math.round(typed), min, max)
    if (number !== value) onset(number)
  }
</script>

<div role="group" aria-label={label}>
  <span class="soft">{label}</span>
  <NumberInput
    {label}
    {value}
    {min}
    {max}
    by={1}
    ontype={() => undefined}
    onset={set}
    onblur={({ currentTarget }) => (currentTarget.value = String(value))}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
</style>
