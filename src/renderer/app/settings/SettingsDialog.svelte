<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import { dialogs } from '../../ui/dialogs.svelte'
  import Settings from './Settings.svelte'

  const { asked }: { asked: { game: string | undefined } } = $props()
  const onclose = () => (dialogs.settings = undefined)
</script>

<Dialog title="Settings" screen {onclose}><Settings {asked} {onclose} /></Dialog>
