<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import type { Advice } from '../../../games/escape/solver/advice'
  import { describeAdvice } from '../../../games/escape/words'
  import { percent } from '../../../base/words'
  import type { Question } from '../../bridge/question.svelte'

  const { question, view }: { question: Question<Advice>; view: View } = $props()
</script>

<section class="panel" aria-label="Advice">
  <h2 class="label">Best play from here</h2>
  <p aria-live="polite">
    {#if question.answer}
      <strong class="title">{percent(question.answer.win)}</strong>
      <span>{describeAdvice(question.answer, view)}</span>
    {:else}
      <span class="soft">{question.refusal ?? 'Working it out…'}</span>
    {/if}
  </p>
</section>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.75rem;
    font-size: var(--size-small);
    line-height: 1.25;
  }

  strong {
    color: var(--teal);
    font-size: var(--size-title);
  }

  @container page (width < 46rem) or (height < 29rem) {
    p {
      min-height: 0;
      font-size: var(--size-label);
    }

    strong {
      font-size: var(--size-large);
    }
  }
</style>
