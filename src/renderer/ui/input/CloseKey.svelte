<script lang="ts">
  import { device } from './device.svelte'
</script>

<!-- What closes a dialog is the platform's convention, and cannot be rebound. -->
<kbd>{device.isPad ? 'B' : 'Esc'}</kbd>
