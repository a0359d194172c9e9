<script lang="ts">
  import { Summaries } from '../bridge/summaries.svelte'
  import { takeFocus } from '../ui/focus'
  import type { GameUi } from '../ui/game-ui'
  import TopBar from '../ui/TopBar.svelte'
  import { APP } from '../ui/input/controls'
  import { onControl } from '../ui/input/live-controls'
  import BackButton from '../ui/BackButton.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import { route } from '../ui/route.svelte'
  import SettingsButton from '../ui/SettingsButton.svelte'
  import { startGame } from './start-game'

  const { ui }: { ui: GameUi } = $props()
  const summaries = new Summaries()
  const summary = $derived(summaries.of(ui.id))

  onControl(APP.back, () => route.show())
</script>

<TopBar>
  <BackButton />
  <h1 class="title">{ui.title}</h1>
  {#if summary?.unfinished}
    {const unfinished = $derived(summary.unfinished)}
    <p class="soft cut">
      <span>Starting another gives up</span>
      {ui.place(unfinished.view)}, turn {unfinished.shownTurn}.
    </p>
    <button class="button small primary" onclick={() => route.show(ui)} {@attach takeFocus}>
      Continue
    </button>
  {/if}
  {#snippet end()}<SettingsButton />{/snippet}
</TopBar>

{#if summary && ui.lobby}
  <ui.lobby.Page
    {summary}
    start={(level, seed) => startGame(ui, seed, level)}
    resume={() => route.show(ui)}
    openFile={() => (dialogs.open = { kind: 'open-file' })}
  />
{/if}

<style>
  p {
    flex: 1 1 0;
    text-align: right;
  }

  @container page (width < 54rem) {
    span {
      display: none;
    }
  }
</style>
