<script lang="ts">
  import { untrack } from 'svelte'
  import type { BestRate } from '../../../games/kit/course'
  import { describeBatch, describeRate, USUAL_GAMES, type GameProblem } from '../../../shared/bots'
  import { Question } from '../../bridge/question.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Workspace } from '../workspace.svelte'
  import Words from '../../ui/Words.svelte'
  import Outcomes from './Outcomes.svelte'
  import type { Series } from './series.svelte'

  const {
    workspace,
    series,
    onclose,
  }: { workspace: Workspace; series: Series; onclose: () => void } = $props()
  const { ui, level } = $derived(workspace)
  const { progress, before } = $derived(series)
  const batch = $derived(progress ? undefined : series.batch)
  const played = $derived(progress?.played ?? batch?.results.length ?? 0)
  const won = $derived(progress?.won ?? 0)
  const words = $derived(batch && describeBatch(batch))
  /** Why the batch is short, if it is. */
  const cutShort = $derived(batch?.stopped ?? (played < USUAL_GAMES ? batch?.problem : null))
  const count = (games: number) => games.toLocaleString('en')

  const best = new Question<BestRate>(() =>
    ui.bots?.hasBestRate ? { game: ui.id, name: 'bestRate', input: level.id } : undefined,
  )

  let chosen = $state<number | null>(untrack(() => series.game))

  function watch(game: number) {
    void series.watch(game)
    onclose()
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (chosen) watch(chosen)
  }
</script>

{#snippet reason({ kind, title, game, line, to, message }: GameProblem)}
  <p class="panel bad selectable">
    <strong>{kind === 'limit' ? `${title} in game ${count(game)}` : title}.</strong>
    {#if to > 0}<strong>Line {line}:</strong>{/if}
    <Words text={message} />
  </p>
{/snippet}

<Dialog title="{count(USUAL_GAMES)} games" wide {onclose}>
  <div class="rates">
    <div>
      <h3 class="label">
        {workspace.borrowed ? 'This bot' : 'Your bot'}{batch && series.outdated
          ? ', before your change'
          : ''}
      </h3>
      <strong class="title" data-testid="rate">
        {words?.score ?? (played ? describeRate(won / played) : '…')}
      </strong>
      <p class="soft">
        {words?.summary ?? `Won ${count(won)} of ${count(played)} so far.`}
        {#if batch && series.outdated}
          A game that you watch is played by the new code.
        {:else if batch && before}
          Before your change: {describeBatch(before).score}.
        {/if}
      </p>
    </div>
    {#if ui.bots?.hasBestRate}
      <div>
        <h3 class="label">Best possible</h3>
        <strong class="title" data-testid="best-rate">
          {best.answer ? describeRate(best.answer.win) : best.refusal ? 'Not known' : '…'}
        </strong>
        <p class="soft">{best.answer?.terms ?? best.refusal ?? 'Working out the exact odds.'}</p>
      </div>
    {/if}
  </div>
  <p class="unseen" role="status">{words?.summary}</p>

  {#if batch}
    {#if cutShort}{@render reason(cutShort)}{/if}
    <Outcomes {batch} chosen={series.game} onwatch={watch} />
  {:else}
    <progress aria-label="Games played" max={USUAL_GAMES} value={played}></progress>
  {/if}

  <div class="actions">
    <button class="button primary" onclick={onclose}>{batch ? 'Close' : 'Stop'}</button>
    {#if batch}
      <form {onsubmit}>
        <label>
          Game <input type="number" min="1" max={played} required bind:value={chosen} />
        </label>
        <button class="button">Watch</button>
      </form>
    {/if}
  </div>
</Dialog>

<style>
  .rates {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-5);
  }

  .rates .title {
    font-size: var(--size-title);
    font-variant-numeric: tabular-nums;
  }

  .rates p {
    font-size: var(--size-small);
  }

  progress {
    width: 100%;
    height: 1.5rem;
    accent-color: var(--primary);
  }

  form {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-left: auto;
  }

  input {
    width: 4.5rem;
  }
</style>
