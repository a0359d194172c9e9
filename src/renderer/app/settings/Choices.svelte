<script lang="ts" generics="Value extends string | number">
  interface Props {
    legend: string
    choices: readonly (readonly [value: Value, name: string])[]
    chosen: Value
    onchoose: (value: Value) => void
  }
  const { legend, choices, chosen, onchoose }: Props = $props()
  const group = $props.id()
</script>

<fieldset class="panel">
  <legend class="label">{legend}</legend>
  <div class="actions">
    {#each choices as [value, name] (value)}
      <label class="button">
        <input
          type="radio"
          name={group}
          checked={value === chosen}
          onchange={() => onchoose(value)}
        />
        {name}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    float: left;
    width: 100%;
    margin-bottom: var(--space-2);
    padding: 0;
  }

  div {
    clear: left;
  }
</style>
