<script lang="ts">
  import type { BestChance } from '../../../games/escape/queries'
  import { percent } from '../../../base/words'
  import { Question } from '../../bridge/question.svelte'

  const { game, settings }: { game: string; settings: object } = $props()
  const question = new Question<BestChance>(() => ({ game, name: 'difficulty', input: settings }))
</script>

<p data-testid="difficulty" title={question.refusal}>
  {#if question.answer}
    Best play wins <strong>{percent(question.answer.win)}</strong> within {question.answer.turns} turns.
  {:else}
    <span class="soft">
      {question.refusal ? 'Too large for exact odds.' : 'Working out the odds…'}
    </span>
  {/if}
</p>

<style>
  p {
    text-align: center;
  }

  strong {
    color: var(--teal);
  }
</style>
