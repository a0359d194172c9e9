<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import type { Advice } from '../../../games/escape/solver/advice'
  import { describeAdvice, describeHope } from '../../../games/escape/words'
  import { percent } from '../../../base/words'
  import type { Question } from '../../bridge/question.svelte'
  import Key from '../../ui/input/Key.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { CONTROLS } from './controls'

  interface Props {
    question: Question<Advice>
    view: View
    /** Until then it gives only the room's nudge, and whether the room can still be won. */
    showsMove: boolean
    onmore: () => void
  }
  const { question, view, showsMove, onmore }: Props = $props()
  const { answer } = $derived(question)
  const isHopeless = $derived(!view.hasChance && answer?.win === 0)
</script>

<section class="panel" aria-label="Advice">
  <header>
    <h2 class="label">{showsMove ? 'Best play from here' : 'A nudge'}</h2>
    {#if !showsMove}
      <button class="button small" onclick={onmore}>
        Show a move <Key control={CONTROLS.advice} />
      </button>
    {/if}
  </header>
  <ScrollBox label="What the advice says">
    <p class={{ figure: showsMove }} aria-live="polite">
      {#if !answer}
        <span class="soft">{question.refusal ?? 'Working it out…'}</span>
      {:else if isHopeless}
        <b class="hopeless">{describeHope(answer)}</b>
      {:else if showsMove}
        <strong class="title">{percent(answer.win)}</strong>
        <span>{describeAdvice(answer, view)}</span>
      {:else}
        <span class="soft">{describeHope(answer)}</span>
      {/if}
    </p>
    {#if !showsMove}<p>{view.nudge}</p>{/if}
  </ScrollBox>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: var(--space-1);
    min-height: 0;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  p {
    font-size: var(--size-small);
    line-height: 1.25;
  }

  .figure {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.75rem;
  }

  .hopeless {
    color: var(--red);
  }

  strong {
    color: var(--teal);
    font-size: var(--size-title);
  }

  @container page (width < 46rem) or (height < 29rem) {
    p,
    .figure {
      min-height: 0;
      font-size: var(--size-label);
    }

    strong {
      font-size: var(--size-large);
    }
  }
</style>
