<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { savePreferences } from '../bridge/preferences'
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

<div aria-live="polite">
  {#if message}<p class="panel">{message}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 1;
    top: 4rem;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }

  p {
    box-shadow: var(--shadow);
    font-weight: 600;
  }
</style>
