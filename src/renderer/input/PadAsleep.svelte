<script lang="ts">
  import Toast from '../common/Toast.svelte'
  import { device } from './device.svelte'

  const MESSAGE = 'The gamepad is asleep. Hold any button to wake it.'
</script>

<Toast message={device.isPad && device.padSleeps ? MESSAGE : ''} />
