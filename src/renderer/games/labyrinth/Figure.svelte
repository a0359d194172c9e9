<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Event } from '../../../games/labyrinth/events'
  import { floatsOver, lunges, type Side } from './effects'
  import Glyph from '../../ui/Glyph.svelte'
  import type { Look } from '../../ui/look'

  interface Props {
    side: Side
    look: Look
    /** The size is a share of the room picture's height. */
    height: number
    events: readonly Event[]
    mood?: 'enraged' | 'hidden' | 'fallen' | false
    above?: Snippet
    children?: Snippet
  }
  const { side, look, height, events, mood, above, children }: Props = $props()
  const floats = $derived(floatsOver(side, events))
  const wounded = $derived(floats.some(({ text }) => text.includes('−')))
</script>

<div class={['figure', side]} style:--colour={look.colour}>
  {@render above?.()}
  <!-- Keyed by the turn, so that a new one ends the last one's animations at once. -->
  {#key events}
    <div
      class={['body', { lunging: lunges(side, events) }]}
      style:height="min({height}cqh, {height * 0.62}cqw)"
      aria-hidden="true"
    >
      <div class={['glyph', mood, { wounded }]}>
        <Glyph {look} size="100cqh" />
      </div>
      <div class="floats">
        {#each floats as { text, tone, delay }, index (index)}
          <span class={tone} style:animation-delay="{delay}ms">{text}</span>
        {/each}
      </div>
    </div>
  {/key}
  {@render children?.()}
</div>

<style>
  .figure {
    --towards: 1;
    --acts: 0ms;
    --struck: 340ms;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    height: 100%;
    gap: var(--space-2);
  }

  .enemy {
    --towards: -1;
    --acts: 280ms;
    --struck: 60ms;
  }

  /* It shrinks to what the name, the health and the next move leave. */
  .body {
    position: relative;
    min-height: 0;
    aspect-ratio: 1;
  }

  .glyph {
    position: absolute;
    inset: 0;
    display: flex;
    container-type: size;
    filter: drop-shadow(0 0.4rem 0.5rem var(--bar));
    scale: var(--towards) 1;
  }

  .enraged {
    filter: drop-shadow(0 0 1.4rem var(--red)) saturate(1.6);
  }

  .hidden {
    opacity: 0.4;
  }

  .fallen {
    opacity: 0.3;
  }

  .lunging {
    animation: lunge 0.26s var(--acts) ease-out;
  }

  .wounded {
    animation: flinch 0.3s var(--struck);
  }

  .floats {
    position: absolute;
    top: 35%;
    left: 50%;
    display: grid;
    justify-items: center;
    translate: -50%;
  }

  span {
    padding: 0.05em 0.4em;
    border-radius: 1em;
    background: var(--scrim);
    box-shadow: 0 0 0.4em 0.2em var(--scrim);
    font: 800 min(2.4rem, 10cqh) / 1 var(--font-title);
    white-space: nowrap;
    opacity: 0;
    animation: rise 1.2s ease-out;
  }

  .critical {
    color: var(--gold);
  }

  .heal {
    color: var(--teal);
  }

  .word {
    font-size: min(1.9rem, 8cqh);
  }

  @container scene (width < 36rem) or (height < 19rem) {
    .figure {
      gap: var(--space-1);
      font-size: var(--size-small);
    }
  }

  @keyframes lunge {
    35% {
      translate: calc(var(--towards) * 28%);
    }
  }

  @keyframes flinch {
    20% {
      filter: brightness(2.5);
      translate: calc(var(--towards) * -6%);
    }
  }

  @keyframes rise {
    from {
      opacity: 1;
      scale: 1.35;
    }
    15% {
      scale: 1;
    }
    70% {
      opacity: 1;
    }
    to {
      translate: 0 -1.2em;
    }
  }
</style>
