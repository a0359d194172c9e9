<script lang="ts">
  import Cog from '~icons/game-icons/cog'
  import { client } from '../bridge/client.svelte'
</script>

<button
  class="button quiet"
  aria-label="Settings"
  title="Settings"
  onclick={() => client.openSettings()}
>
  <Cog aria-hidden="true" font-size="1.3em" /> <span>Settings</span>
</button>

<style>
  @container page (width < 72rem) {
    span {
      display: none;
    }
  }
</style>
