<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import Dialog from './Dialog.svelte'
  import ExportButton from './ExportButton.svelte'

  let closings = $state(0)
  let dismissed = $state(false)
  const dismiss = () => (dismissed = true)
</script>

{#if client.stopped === 'other-tab'}
  <!-- Nothing that is done in this tab can be saved now, so closing this brings it back. -->
  {#key closings}
    <Dialog title="Turnstone is open in another tab" onclose={() => closings++}>
      <p>Carry on there, or bring your work back to this tab.</p>
      <div class="actions">
        <button class="button primary" onclick={() => location.reload()}>Use this tab</button>
        <ExportButton />
      </div>
    </Dialog>
  {/key}
{:else if client.stopped && !dismissed}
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
