<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameUi } from '../ui/game-ui'
  import ScrollBox from '../ui/ScrollBox.svelte'
  import { dialogs } from '../ui/dialogs.svelte'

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
  <div class="cover night" aria-hidden="true"><div>{@render cover()}</div></div>
  <h2 class="title" id={titleId}>{ui.title}</h2>
  <ScrollBox label="About {ui.title}">
    <p class="tagline">{ui.tagline}</p>
    <p class="soft progress">{facts.join(' · ')}</p>
  </ScrollBox>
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
    --gap: var(--space-2);
    display: grid;
    grid-row: span 4;
    grid-template: subgrid / minmax(0, 1fr);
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
    container: cover / size;
  }

  .cover > div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--bar);
  }

  /* Large text may leave a picture too little room to show anything. */
  @container cover (height < 2rem) {
    .cover > div {
      display: none;
    }
  }

  h2 {
    font-size: clamp(var(--size-large) * 0.9, 2.2vw, var(--size-title));
  }

  .progress {
    margin-block: auto var(--space-1);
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
    article {
      padding-inline: var(--space-3);
      font-size: var(--size-small);
      line-height: 1.25;
    }

    .actions > :global(.button) {
      padding: var(--space-1) var(--space-2);
      white-space: nowrap;
    }
  }

  @container page (width < 46rem) or (height < 29rem) {
    .tagline,
    .progress {
      font-size: var(--size-label);
    }
  }

  /* On an upright tablet the cards are rows, each with its picture at the side. */
  @container page (aspect-ratio < 0.9) {
    article {
      grid-row: auto;
      grid-template: auto minmax(3lh, 1fr) auto / 2fr 3fr;
      column-gap: var(--space-4);
      padding: var(--space-4) var(--space-4) var(--space-4) 0;
      font-size: inherit;
    }

    .cover {
      grid-row: span 3;
      margin: calc(-1 * var(--space-4)) 0;
    }
  }
</style>
