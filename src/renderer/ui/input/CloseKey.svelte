<script lang="ts">
  import { device } from './device.svelte'
</script>

<!-- What closes a dialog is the platform's convention, and cannot be rebound. -->
{#if device.isPad}<kbd>B</kbd>{:else if !device.isTouch}<kbd>Esc</kbd>{/if}
