<script lang="ts">
  import type { GameSummary } from '../../shared/contract'
  import type { GameUi } from '../common/game-ui'
  import { dialogs } from './dialogs.svelte'
  import { route } from './route.svelte'
  import { startGame } from './start-game'

  const { ui, summary, leading }: { ui: GameUi; summary: GameSummary; leading: boolean } = $props()
  const { unfinished, played, won } = $derived(summary)
  const progress = $derived(ui.describeProgress?.(summary.progress))
  const titleId = $props.id()

  function focusIfLeading(button: HTMLElement) {
    if (leading) button.focus()
  }
</script>

<article class="panel" aria-labelledby={titleId}>
  <div class="cover" aria-hidden="true"><ui.Cover view={unfinished?.view} /></div>
  <div class="words">
    <h2 class="title" id={titleId}>{ui.title}</h2>
    <p>{ui.tagline}</p>
    <p class="soft progress">
      {#if unfinished}<span>{ui.place(unfinished.view)}, turn {unfinished.turns}</span>{/if}
      <span>{played > 0 ? `Won ${won} of ${played}` : 'No games finished yet'}</span>
      {#if progress}<span>{progress}</span>{/if}
    </p>
    <div class="actions">
      <button
        class="button primary"
        onclick={() => (unfinished ? route.show(ui) : startGame(ui))}
        {@attach focusIfLeading}
      >
        {unfinished ? 'Continue' : 'Play'}
      </button>
      <button class="button" onclick={() => (dialogs.open = { kind: 'new-game', game: ui })}>
        {unfinished ? 'New game…' : 'Play a seed…'}
      </button>
      <button class="button quiet" onclick={() => (dialogs.open = { kind: 'help', game: ui })}>
        How to play
      </button>
    </div>
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }

  .cover {
    position: relative;
    display: grid;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    background: var(--bar);
  }

  .words {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-5) var(--space-5);
  }

  h2 {
    font-size: var(--size-title);
  }

  .progress {
    margin-bottom: var(--space-2);
    font-size: var(--size-small);
  }

  span + span::before {
    content: '· ';
  }

  .primary {
    min-width: 8rem;
  }
</style>
