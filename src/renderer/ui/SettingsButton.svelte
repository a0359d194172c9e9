<script lang="ts">
  import Cog from '~icons/game-icons/cog'
  import { openSettings } from './dialogs.svelte'
</script>

<button class="button quiet" aria-label="Settings" title="Settings" onclick={openSettings}>
  <Cog aria-hidden="true" font-size="1.3em" /> <span>Settings</span>
</button>

<style>
  @container page (width < 72rem) {
    span {
      display: none;
    }
  }
</style>
