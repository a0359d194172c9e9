<script lang="ts">
  import { Summaries } from '../bridge/summaries.svelte'
  import { takeFocus } from '../common/focus'
  import type { GameUi } from '../common/game-ui'
  import TopBar from '../common/TopBar.svelte'
  import { APP } from '../input/controls'
  import { onControl } from '../input/live-controls'
  import BackButton from './BackButton.svelte'
  import { dialogs } from './dialogs.svelte'
  import { route } from './route.svelte'
  import SettingsButton from './SettingsButton.svelte'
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
