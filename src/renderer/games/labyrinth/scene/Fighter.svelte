<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Drawing } from '../art/drawing'
  import Figure from '../art/Figure.svelte'
  import type { Stance } from '../art/poses'
  import type { Cue } from './cues'
  import type { Mood } from './staging'

  // A figure in a scene, with what it will do above it and how it fares below.
  interface Props {
    drawing: Drawing
    facing: 'left' | 'right'
    stance: Stance
    cues: readonly Cue[]
    mood?: Mood | undefined
    /** With this it can be picked as the target, and has a ring round its feet while it is. */
    aim?: { label: string; isTarget: boolean; pick: () => void } | undefined
    above?: Snippet
    children?: Snippet
  }
  const { drawing, facing, stance, cues, mood, aim, above, children }: Props = $props()
  const acts = $derived(cues.filter((cue) => 'does' in cue))
  const floats = $derived(cues.filter((cue) => 'text' in cue))
</script>

<div class={['fighter', { targeted: aim?.isTarget }]} role="presentation" onclick={aim?.pick}>
  <div class={['above', { aside: stance === 'windUp' }]}>{@render above?.()}</div>
  <div
    class={['body', mood, { fallen: stance === 'fallen' }]}
    style:width="calc({drawing.width} * var(--unit))"
    style:height="calc({drawing.height} * var(--unit))"
    aria-hidden="true"
  >
    <Figure {drawing} {facing} {stance} {acts} />
    <!-- Keyed by the turn, so that a new one ends the last one's numbers at once. -->
    {#key cues}
      <div class="floats">
        {#each floats as { text, tone, at }, index (index)}
          <span class={tone} style:animation-delay="{at}ms">{text}</span>
        {/each}
      </div>
    {/key}
  </div>
  <div class="below">{@render children?.()}</div>
  {#if aim}
    <button aria-label={aim.label} aria-pressed={aim.isTarget} data-clear></button>
  {/if}
</div>

<style>
  .fighter {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
    min-width: 0;
    height: 100%;
  }

  .above,
  .below {
    z-index: 1;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    width: 100%;
  }

  /* Where there is room, the words stand clear of a raised weapon. */
  @container scene (width > 60rem) {
    .aside {
      padding-left: min(9rem, 36%);
    }
  }

  /* Everyone has the same room below, so that all stand on one line. */
  .below {
    min-height: var(--below);
  }

  /* Where words need more room than was left for them, they overlap the figure's head. */
  .body {
    position: relative;
    display: flex;
    align-items: end;
    min-height: 0;
  }

  /* All of its column is the target, so that a finger cannot miss a small figure. */
  button {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
  }

  .targeted .below :global(strong) {
    color: var(--gold);
  }

  .targeted .below :global(strong)::before {
    content: '▸ ' / '';
  }

  .targeted .body::before {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: calc(26 * var(--unit));
    border: 3px dashed var(--gold);
    border-radius: 50%;
    translate: 0 30%;
  }

  .enraged {
    background: radial-gradient(closest-side, rgb(255 70 40 / 0.75), transparent);
  }

  .flying :global([data-whole]) {
    translate: 0 34px;
  }

  .hidden > :global([data-stance]) {
    opacity: 0.45;
  }

  .gone > :global([data-stance]) {
    opacity: 0;
    translate: 100%;
    transition: 0.5s 0.5s;
  }

  .fallen > :global([data-stance]) {
    filter: grayscale(0.7) brightness(0.6);
    transition: filter 0.5s 0.4s;
  }

  .floats {
    position: absolute;
    z-index: 2;
    top: 10%;
    left: 50%;
    display: grid;
    justify-items: center;
    translate: -50%;
    pointer-events: none;
  }

  span {
    font: 800 min(2.6rem, 13cqh) / 1 var(--font-text);
    white-space: nowrap;
    opacity: 0;
    animation: rise 1.2s ease-out;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--ink);
  }

  .critical {
    color: var(--gold);
  }

  .heal {
    color: var(--teal);
  }

  .word {
    font-size: min(1.5rem, 8cqh);
  }

  @container scene (width < 36rem) or (height < 19rem) {
    .fighter {
      gap: var(--space-1);
      font-size: var(--size-small);
    }
  }

  @keyframes rise {
    from {
      opacity: 1;
      scale: 1.5;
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
