<script lang="ts">
  import Dialog from '../ui/Dialog.svelte'
  import type { GameUi } from '../ui/game-ui'
  import { dialogs } from '../ui/dialogs.svelte'

  const { ui }: { ui: Pick<GameUi, 'title' | 'Help'> } = $props()
</script>

<Dialog title="How to play {ui.title}" wide onclose={dialogs.close}>
  <ui.Help />
  <div class="actions"><button class="button primary" onclick={dialogs.close}>Got it</button></div>
</Dialog>
