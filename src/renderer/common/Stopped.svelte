<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import Dialog from './Dialog.svelte'

  let dismissed = $state(false)
  const dismiss = () => (dismissed = true)
</script>

{#if client.stopped && !dismissed}
  <Dialog title="Turnstone has stopped" onclose={dismiss}>
    <p>
      This window has lost touch with it. Start Turnstone again to carry on from your last saved
      turn.
    </p>
    <div class="actions"><button class="button" onclick={dismiss}>Close</button></div>
  </Dialog>
{:else if client.stopped}
  <p class="panel" role="alert">Turnstone has stopped. Start it again to carry on.</p>
{/if}
