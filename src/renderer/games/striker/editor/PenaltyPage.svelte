<script lang="ts">
  import type { Third } from '../../../../games/striker/rules'
  import Field from '../Field.svelte'
  import type { Props } from './level'

  const { level, sketch, onchange }: Props = $props()
  const THIRDS: readonly Third[] = ['left', 'middle', 'right']
  const keepers = $derived(level.keepers ?? [])

  function set(third: Third, stands: boolean) {
    const isOn = (each: Third) => (each === third ? stands : keepers.includes(each))
    onchange({ ...level, keepers: THIRDS.filter(isOn) })
  }
</script>

<fieldset class="actions">
  <legend>Where may the keeper stand? Each place is a kick-off.</legend>
  {#each THIRDS as third (third)}
    <label class="button">
      <input
        type="checkbox"
        checked={keepers.includes(third)}
        onchange={({ currentTarget }) => set(third, currentTarget.checked)}
      />
      {third}
    </label>
  {/each}
</fieldset>
<div class="pictures">
  {#each sketch.views as view, index (index)}<div><Field {view} /></div>{/each}
</div>

<style>
  legend {
    margin-bottom: var(--space-2);
  }

  .pictures {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-3);
    margin-top: var(--space-4);
  }

  .pictures > div {
    position: relative;
    aspect-ratio: 16 / 9;
    border-radius: var(--radius);
  }
</style>
