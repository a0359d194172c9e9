<script lang="ts">
  import type { Heading } from '../../../../games/kit/grid'
  import type { QuestView } from '../../../../games/labyrinth/view'
  import { nameMapRoom } from '../../../../games/labyrinth/words'
  import Glyph from '../../../ui/Glyph.svelte'
  import { lookOfRoom } from '../looks'

  interface Props {
    doors: QuestView['room']['doors']
    /** Without this handler, the doors are only a picture. */
    ongo?: (heading: Heading) => void
  }
  const { doors, ongo }: Props = $props()
</script>

{#each doors as { heading, behind } (heading)}
  <button
    class={['panel', heading, { unexplored: 'hint' in behind }]}
    data-once
    disabled={!ongo}
    onclick={() => ongo?.(heading)}
  >
    <Glyph look={lookOfRoom(behind)} size="calc(1.9 * var(--fixed-rem))" />
    <span><span class="label">{heading}</span> {nameMapRoom(behind)}</span>
    <i></i>
  </button>
{/each}

<style>
  button {
    position: absolute;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    background: var(--well);
    font-size: var(--size-small);
    line-height: 1.2;
    text-align: left;
  }

  .unexplored {
    border: 1px dashed var(--text-soft);
  }

  button:disabled {
    cursor: default;
  }

  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--gold);
    }
  }

  .label {
    display: block;
  }

  i {
    width: 0.8rem;
    height: 0.8rem;
    background: var(--gold);
    clip-path: polygon(50% 10%, 100% 85%, 0 85%);
  }

  .north,
  .south {
    left: 50%;
    translate: -50%;
  }

  .north {
    top: var(--space-2);
  }

  .south {
    bottom: var(--space-2);
  }

  .east,
  .west {
    top: 50%;
    flex-direction: column;
    width: 6.25rem;
    padding: var(--space-4) var(--space-1) var(--space-2);
    border-radius: 3.2rem 3.2rem var(--radius-small) var(--radius-small);
    text-align: center;
    translate: 0 -50%;
  }

  .east {
    right: var(--space-2);
  }

  .west {
    left: var(--space-2);
  }

  .south i {
    rotate: 180deg;
  }

  .east i {
    rotate: 90deg;
  }

  .west i {
    rotate: 270deg;
  }

  @container scene (width < 36rem) or (height < 19rem) {
    button:is(.north, .east, .south, .west) {
      position: static;
      flex-direction: row;
      gap: var(--space-1);
      width: auto;
      min-width: 0;
      padding: var(--space-1) var(--space-2);
      border-radius: var(--radius-small);
      font-size: var(--size-label);
      line-height: 1.1;
      text-align: left;
      translate: none;
    }

    i {
      flex: none;
      order: -1;
    }

    .west {
      order: -1;
    }

    .east {
      order: 1;
    }

    /* The arrow says it, and the word is kept for screen readers. */
    .label {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container scene (width < 28rem) {
    button > :global([aria-hidden]) {
      display: none;
    }
  }
</style>
