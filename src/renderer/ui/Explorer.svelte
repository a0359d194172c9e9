<script lang="ts">
  import type { Survey } from '../../games/kit/survey'
  import { APP } from './input/controls'
  import Key from './input/Key.svelte'
  import { onControl } from './input/live-controls'
  import ExplorerDialog from './ExplorerDialog.svelte'

  /** It is asked only when the board is explored, so that no turn pays for it. */
  const { survey }: { survey: () => Survey | undefined } = $props()
  let shown = $state.raw<Survey>()

  const open = () => (shown = survey())
  onControl(APP.explore, open)
</script>

<button class="button small primary" onclick={open}>
  Explore the board <span aria-hidden="true"><Key control={APP.explore} /></span>
</button>
{#if shown}<ExplorerDialog survey={shown} onclose={() => (shown = undefined)} />{/if}

<style>
  /* Out of sight until Tab reaches it, like a link that skips to the content. */
  button {
    position: fixed;
    z-index: 10;
    top: var(--space-3);
    left: 40%;
  }

  button:not(:focus) {
    clip-path: inset(50%);
  }
</style>
