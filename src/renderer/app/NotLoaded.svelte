<!-- @component What is shown when a part of the app that is loaded on demand does not come. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte'
  import { route } from '../ui/route.svelte'
</script>

<Dialog title="This screen could not be loaded" onclose={() => route.show()}>
  <p>Check the network, and try again. Your work is safe.</p>
  <div class="actions">
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
    <button class="button" onclick={() => route.show()}>Cancel</button>
  </div>
</Dialog>
