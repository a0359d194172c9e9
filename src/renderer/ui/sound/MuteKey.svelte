<script lang="ts">
  import { client } from '../../bridge/client.svelte'
  import { savePreferences } from '../../bridge/preferences'
  import Toast from '../Toast.svelte'
  import { APP } from '../input/controls'
  import { onControl } from '../input/live-controls'
  import { silence } from './play.svelte'

  const SHOWN_MS = 1500

  let message = $state('')
  let timer: ReturnType<typeof setTimeout> | undefined

  function toggle() {
    const muted = !client.preferences.muted
    void savePreferences({ muted })
    message = muted ? 'Sound off' : 'Sound on'
    clearTimeout(timer)
    timer = setTimeout(() => (message = ''), SHOWN_MS)
  }

  // It may have been muted in the other window.
  $effect(() => {
    if (client.preferences.muted) silence()
  })

  onControl(APP.mute, toggle, { dialog: 'any' })
</script>

<Toast {message} />
