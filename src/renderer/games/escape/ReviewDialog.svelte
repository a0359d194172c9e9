<script lang="ts">
  import type { Review } from '../../../games/escape/solver/reviewed-turn'
  import {
    describeHorizon,
    describeReview,
    describeReviewedTurn,
  } from '../../../games/escape/words'
  import { client } from '../../bridge/client.svelte'
  import { Question } from '../../bridge/question.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Board from './Board.svelte'
  import ReviewChart from './ReviewChart.svelte'

  const { game, run, onclose }: { game: string; run: string; onclose: () => void } = $props()
  const review = new Question<Review>(() => ({
    game,
    name: 'review',
    input: null,
    run: { profile: client.profile, run },
  }))
  const turns = $derived(review.answer?.turns ?? [])
  const costliest = $derived(review.answer?.costliest ?? null)
  let shown = $derived(costliest ?? turns.length - 1)
  const turn = $derived(turns[shown])
  const summary = $derived(review.answer && describeReview(review.answer).join(' '))
</script>

<Dialog title="Review" wide {onclose}>
  {#if review.answer && turn}
    <div class="moment">
      <Board view={turn.view} danger={turn.view.danger} />
      <div aria-live="polite">
        <h3>Turn {turn.number}{shown === costliest ? ': the move that cost most' : ''}</h3>
        {#each describeReviewedTurn(turn) as line (line)}<p>{line}</p>{/each}
        <p class="soft">{describeHorizon(review.answer.horizon)}</p>
        {#if summary}<p class={{ perfect: costliest === null }}>{summary}</p>{/if}
      </div>
    </div>
    <ReviewChart {turns} {shown} onshow={(index: number) => (shown = index)} />
  {:else}
    <p role="status">{review.refusal ?? summary ?? 'Working out every move…'}</p>
  {/if}
  <div class="actions">
    {#if turn}<input
        type="range"
        aria-label="Turn"
        aria-valuetext="Turn {turn.number}"
        max={turns.length - 1}
        bind:value={shown}
      />{/if}
    {#if costliest !== null}<button class="button" onclick={() => (shown = costliest)}>
        Costliest move
      </button>{/if}
    <button class="button primary" onclick={onclose}>Close</button>
  </div>
</Dialog>

<style>
  .moment {
    display: grid;
    grid-template: minmax(min(17rem, 33vh), auto) / 1fr 1fr;
    gap: var(--space-4);
  }

  h3,
  .moment p {
    margin-bottom: var(--space-2);
  }

  .perfect {
    color: var(--teal);
  }

  input {
    flex: 1;
  }
</style>
