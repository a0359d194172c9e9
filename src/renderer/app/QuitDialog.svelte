<script lang="ts">
  import type { Play } from '../bridge/play.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import { route } from '../ui/route.svelte'

  const { play }: { play: Play } = $props()

  function leave() {
    dialogs.close()
    route.show()
  }
</script>

<Dialog title="Quit this game?" onclose={dialogs.close}>
  <p>Leave, and Continue brings you back to this turn. Give up, and the game is over.</p>
  <div class="actions">
    <button class="button primary" onclick={dialogs.close}>Keep playing</button>
    <button class="button" onclick={leave}>Leave for now</button>
    <button class="button danger" onclick={() => play.quit().then(leave)}>Give up</button>
  </div>
</Dialog>
