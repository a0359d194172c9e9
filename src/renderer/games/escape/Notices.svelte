<script lang="ts">
  import type { Action, Event, View } from '../../../games/escape/rules'
  import { client } from '../../bridge/client.svelte'
  import { Question } from '../../bridge/question.svelte'
  import type { ScreenProps } from '../../ui/game-ui'

  const { play, run }: Omit<ScreenProps<View, Event, Action>, 'frame'> = $props()

  // Plain values, so that a new turn does not ask again.
  const { id } = $derived(run)
  const lacksPar = $derived(run.level === null && run.view.par === null)
  const whyNoPar = new Question<string | null>(() =>
    lacksPar
      ? {
          game: play.game,
          name: 'whyNoPar',
          input: null,
          run: { profile: client.profile, run: id },
        }
      : undefined,
  )
  const setsNoRecord = $derived(run.status === 'playing' && run.aided && run.view.hasChance)
</script>

<div aria-live="polite">
  {#if whyNoPar.answer}
    <p class="panel"><strong>No par.</strong> {whyNoPar.answer}</p>
  {/if}
  {#if setsNoRecord}
    <p class="panel"><strong>No record.</strong> Undo or advice was used with this seed.</p>
  {/if}
</div>

<style>
  div {
    display: contents;
  }

  p {
    padding: var(--space-2) var(--space-3);
    font-size: var(--size-small);
  }
</style>
