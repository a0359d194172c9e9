<script lang="ts">
  import type { Control } from './controls'
  import { device } from './device.svelte'
  import { labelsOf } from './hints'

  /** `keyboardOnly` is for a control that a gamepad reaches by moving the focus. */
  const { control, keyboardOnly = false }: { control: Control; keyboardOnly?: boolean } = $props()
  const label = $derived(keyboardOnly && device.isPad ? undefined : labelsOf(control)[0])
</script>

{#if label}<kbd class={{ enter: label === 'Enter' }}>{label}</kbd>{/if}

<style>
  /* Once Tab has reached another button, Enter presses that one. */
  :global(body:has(button:focus) button:not(:focus)) .enter {
    visibility: hidden;
  }
</style>
