<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { isGameKey } from '../common/keyboard'
  import { obey } from './commands'

  function onkeydown(event: KeyboardEvent) {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key === ',')
      client.openSettings()
    else if (isGameKey(event) && ['?', 'F1'].includes(event.key)) obey('help')
    else return
    event.preventDefault()
  }
</script>

<svelte:window {onkeydown} />
