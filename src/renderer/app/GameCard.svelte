<script lang="ts">
  import type { GameSummary } from '../../shared/contract'
  import { takeFocus } from '../ui/focus'
  import type { GameUi } from '../ui/game-ui'
  import { courseUis } from './registry'
  import Card from './Card.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import { route } from '../ui/route.svelte'
  import { startGame } from './start-game'

  const { ui, summary, leading }: { ui: GameUi; summary: GameSummary; leading: boolean } = $props()
  const { unfinished, played, won } = $derived(summary)
  const course = $derived(courseUis.find(({ id }) => id === ui.id))
  const suggested = $derived(ui.modes?.suggest(summary))
  const leftCode = route.left.course !== undefined
  const facts = $derived(
    [
      unfinished ? `${ui.place(unfinished.view)}, turn ${unfinished.shownTurn}` : undefined,
      played > 0 ? `Won ${won} of ${played}` : 'No games finished yet',
      ui.describeProgress?.(summary.progress),
    ].filter((fact) => fact !== undefined),
  )
  const newGameLabel = $derived.by(() => {
    if (!unfinished) return 'Play a seed…'
    // A win that can be carried on holds the first button, so the suggestion is made here.
    return suggested && unfinished.status === 'won' ? `${suggested.name}…` : 'New game…'
  })
</script>

<Card {ui} {facts}>
  {#snippet cover()}<ui.Cover view={unfinished?.view} />{/snippet}
  <button
    class="button primary"
    onclick={() =>
      unfinished
        ? route.show(ui)
        : ui.lobby
          ? route.show(ui, true)
          : startGame(ui, undefined, suggested?.level)}
    {@attach leading && !leftCode && takeFocus}
  >
    {unfinished ? 'Continue' : suggested ? `Play ${suggested.name}` : 'Play'}
  </button>
  <button class="button" onclick={() => (dialogs.open = { kind: 'new-game', game: ui })}>
    {newGameLabel}
  </button>
  {#if course}<button
      class="button"
      onclick={() => route.showCourse(course)}
      {@attach leading && leftCode && takeFocus}
    >
      Code
    </button>{/if}
</Card>
