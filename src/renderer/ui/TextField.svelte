<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'

  interface Props extends HTMLInputAttributes {
    label: string
    value: string
  }
  let { label, value = $bindable(), ...attributes }: Props = $props()
</script>

<label>
  <span class="label">{label}</span>
  <input type="text" bind:value autocomplete="off" spellcheck="false" {...attributes} />
</label>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }

  label input[type='text'] {
    padding: var(--space-2) var(--space-3);
  }
</style>
