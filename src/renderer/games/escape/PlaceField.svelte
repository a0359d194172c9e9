<script lang="ts">
  import type { Cell } from '../../../games/kit/grid'
  import { LIMITS } from '../../../games/escape/words'
  import Field from '../../ui/Field.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { LOOKS, type Subject } from './looks'

  interface Props {
    label: string
    look: Subject
    /** What is chosen, or `null` while it follows the grid. */
    chosen: unknown
    /** Where it is in the preview. */
    actual: Cell
    error: string | undefined
    ontype: (cell: unknown) => void
    onset: (cell: unknown) => void
  }
  const { label, look, chosen, actual, error, ontype, onset }: Props = $props()
  const cell = $derived<readonly unknown[]>(Array.isArray(chosen) ? chosen : actual)
</script>

<Field {label} {error}>
  {#snippet icon()}<Glyph look={LOOKS[look]} />{/snippet}
  {#snippet children(validity)}
    <label class="soft">
      <input
        type="checkbox"
        checked={chosen === null}
        onchange={({ currentTarget }) => onset(currentTarget.checked ? null : actual)}
      /> Auto
    </label>
    {#each ['row', 'column'] as axis, index (axis)}
      <NumberInput
        label="{label} {axis}"
        value={cell[index]}
        min={0}
        max={LIMITS.side.max - 1}
        ontype={(value) => ontype(cell.with(index, value))}
        onset={(value) => onset(cell.with(index, value))}
        {...validity}
      />
    {/each}
  {/snippet}
</Field>

<style>
  label {
    font-size: var(--size-small);
  }
</style>
