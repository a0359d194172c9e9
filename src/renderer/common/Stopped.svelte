<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import Dialog from './Dialog.svelte'

  let dismissed = $state(false)
</script>

{#if client.stopped && !dismissed}
  <Dialog title="Turnstone has stopped" onclose={() => (dismissed = true)}>
    <p>
      This window has lost touch with it. Start Turnstone again to carry on from your last saved
      turn.
    </p>
  </Dialog>
{:else if client.stopped}
  <p class="panel" role="alert">Turnstone has stopped. Start it again to carry on.</p>
{/if}
