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
  <div class="cover night" aria-hidden="true">{@render cover()}</div>
  <h2 class="title" id={titleId}>{ui.title}</h2>
  <p>{ui.tagline}</p>
  <p class="soft progress">{facts.join(' · ')}</p>
  <div class="actions">
    {@render children()}
    <button class="button quiet" onclick={() => (dialogs.open = { kind: 'help', game: ui })}>
      How to play
    </button>
  </div>
</article>

<style>
  /* The cards share their rows, so that titles and buttons line up whatever their lengths. */
  article {
    display: grid;
    grid-row: span 5;
    grid-template-rows: subgrid;
    gap: var(--space-2);
    padding: 0 var(--space-4) var(--space-3);
    overflow: hidden;
  }

  .cover {
    position: relative;
    display: grid;
    min-height: 0;
    margin: 0 calc(-1 * var(--space-4)) var(--space-2);
    overflow: hidden;
    background: var(--bar);
  }

  h2 {
    font-size: clamp(1.25rem, 2.2vw, var(--size-title));
  }

  .progress {
    margin-bottom: var(--space-1);
    font-size: var(--size-small);
  }

  .actions {
    align-content: start;
  }

  .actions > :global(*) {
    flex: 1;
  }

  .actions > :global(.primary) {
    flex-basis: 100%;
  }

  @container page (width < 54rem) or (height < 39rem) {
    .cover {
      min-height: 11rem;
    }
  }
</style>
