<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameUi } from '../common/game-ui'
  import { dialogs } from './dialogs.svelte'

  interface Props {
    ui: Pick<GameUi, 'title' | 'tagline' | 'Help'>
    facts: readonly string[]
    cover: Snippet
    /** The buttons that open the game. */
    children: Snippet
  }
  const { ui, facts, cover, children }: Props = $props()
  const titleId = $props.id()
</script>

<article class="panel" aria-labelledby={titleId}>
  <div class="cover" aria-hidden="true">{@render cover()}</div>
  <div class="words">
    <h2 class="title" id={titleId}>{ui.title}</h2>
    <p>{ui.tagline}</p>
    <p class="soft progress">{facts.join(' · ')}</p>
    <div class="actions">
      {@render children()}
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

  .actions :global(.primary) {
    min-width: 8rem;
  }
</style>
