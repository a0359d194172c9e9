<script lang="ts">
  import Cog from '~icons/game-icons/cog'
  import { client } from '../bridge/client.svelte'
</script>

<button class="button quiet" onclick={() => client.openSettings()}>
  <Cog aria-hidden="true" font-size="1.3em" /> Settings
</button>
