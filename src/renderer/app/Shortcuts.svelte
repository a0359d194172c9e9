<script lang="ts">
  import { APP, controlTable, type Control } from '../ui/input/controls'
  import { device } from '../ui/input/device.svelte'
  import KeysDialog from '../ui/input/KeysDialog.svelte'
  import { liveHandlers, onControl } from '../ui/input/live-controls'
  import { gameUis } from './registry'
  import MuteKey from '../ui/sound/MuteKey.svelte'
  import { runCommand } from './commands'
  import { openSettings } from '../ui/dialogs.svelte'

  let listed = $state.raw<readonly Control[]>()

  function liveControls(): Control[] {
    const live = liveHandlers()
    return controlTable(gameUis)
      .flatMap(({ controls }) => controls)
      .flatMap((control) => {
        const handler = live.find((each) => each.control === control)
        if (!handler) return []
        return handler.pad === 'never' ? { ...control, pad: undefined } : control
      })
  }

  function showSettings() {
    listed = undefined
    openSettings()
  }

  onControl(APP.settings, showSettings, { dialog: 'any' })
  onControl(APP.listKeys, () => (listed = listed ? undefined : liveControls()), { dialog: 'any' })
  onControl(APP.help, () => runCommand('help'))
  // A screen with no way back of its own still lets a gamepad out.
  onControl(APP.back, () => runCommand('home'), { when: () => device.isPad })
</script>

<MuteKey />
{#if listed}
  <KeysDialog controls={listed} onsettings={showSettings} onclose={() => (listed = undefined)} />
{/if}
