<script lang="ts">
  import { APP } from '../../ui/input/controls'
  import { device } from '../../ui/input/device.svelte'
  import { topDialog } from '../../ui/input/focus'
  import { onControl } from '../../ui/input/live-controls'
  import MuteKey from '../../ui/sound/MuteKey.svelte'
  import Settings from './Settings.svelte'

  const readAddress = () => ({ game: location.hash.slice(1) })
  let asked = $state.raw(readAddress())

  function onhashchange() {
    if (location.hash) asked = readAddress()
  }

  // This window is a dialog, which Esc closes whatever the keys.
  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'Escape' && !topDialog()) window.close()
  }
  onControl(APP.back, () => window.close(), { when: () => device.isPad })
</script>

<svelte:window {onkeydown} {onhashchange} />
<MuteKey />
<Settings {asked} onclose={() => window.close()} />
