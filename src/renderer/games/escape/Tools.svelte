<script lang="ts">
  import type { Action, Event, View } from '../../../games/escape/rules'
  import { client } from '../../bridge/client.svelte'
  import { Question } from '../../bridge/question.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { ScreenProps } from '../../ui/game-ui'
  import type { Control } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import { overlay, type AdviceDepth } from './aids.svelte'
  import { CONTROLS } from './controls'

  type Props = Omit<ScreenProps<View, Event, Action>, 'frame'> & { advised: AdviceDepth }
  let { play, run, advised = $bindable() }: Props = $props()

  /** What waits for the player to accept that it costs the record. */
  let costly = $state.raw<{ name: string; use: () => unknown }>()

  // Nobody is asked to give up a record for advice that would then be refused.
  const forAdvice = $derived(costly?.name === CONTROLS.advice.name)
  const { id } = $derived(run)
  const advisable = new Question<true>(() =>
    forAdvice
      ? {
          game: play.game,
          name: 'advisable',
          input: null,
          run: { profile: client.profile, run: id },
        }
      : undefined,
  )

  function aid(name: string, use: () => unknown) {
    if (run.view.hasChance && !run.aided) costly = { name, use }
    else use()
  }

  function accept() {
    costly?.use()
    costly = undefined
  }

  // A room with a record to set gets new dice, or its rolls could be learnt by heart.
  const newDice = $derived(run.view.hasChance && run.levelKind.kind === 'packed')

  const playing = $derived(run.status === 'playing')
  const canUndo = $derived(run.turns > 0 && run.status !== 'won')

  function undo() {
    if (canUndo) aid('Undo', () => play.undo())
  }

  const restart = () => play.restart(newDice)
  const toggleDanger = () => (overlay.shown = !overlay.shown)

  /** Each press goes a step further. In a room with chance, the odds are the advice. */
  function toggleAdvice() {
    const first = run.view.nudge && !run.view.hasChance ? 'nudge' : 'move'
    if (advised === 'off') aid(CONTROLS.advice.name, () => (advised = first))
    else advised = advised === 'nudge' ? 'move' : 'off'
  }

  onControl(CONTROLS.undo, undo, {
    when: () => run.status !== 'won',
    repeats: true,
    // Undoing a loss begins a new run, and the next press goes on from there.
    meaning: () => 'undo',
  })
  onControl(CONTROLS.restart, restart, { once: true })
  onControl(CONTROLS.danger, toggleDanger)
  onControl(CONTROLS.advice, toggleAdvice, { when: () => playing })
</script>

{#snippet tool(control: Control, onclick: () => unknown, usable: boolean, on?: boolean)}
  <button
    class="button small"
    data-once={control === CONTROLS.restart || undefined}
    aria-pressed={on}
    disabled={!usable}
    {onclick}
  >
    {control.name}
    <Key {control} />
  </button>
{/snippet}

<div class="actions" role="group" aria-label="Tools">
  {@render tool(CONTROLS.undo, undo, canUndo)}
  {@render tool(CONTROLS.restart, restart, true)}
  {@render tool(CONTROLS.danger, toggleDanger, true, overlay.shown)}
  {@render tool(CONTROLS.advice, toggleAdvice, playing, advised !== 'off')}
</div>

{#if forAdvice && !advisable.answer}
  <Dialog title="Advice" onclose={() => (costly = undefined)}>
    <p role="status">{advisable.refusal ?? 'Checking that this room can be worked out…'}</p>
    <div class="actions">
      <button class="button" onclick={() => (costly = undefined)}>Close</button>
    </div>
  </Dialog>
{:else if costly}
  <Dialog title="{costly.name} costs this game’s record" onclose={() => (costly = undefined)}>
    <p>
      This room has chance in it, so a game that used undo or advice {run.view.par
        ? 'earns no stars and '
        : ''}does not count as a win. Nor does another game with this seed.
    </p>
    <div class="actions">
      <button class="button primary" onclick={accept}>Use it anyway</button>
      <button class="button" onclick={() => (costly = undefined)}>Do without</button>
    </div>
  </Dialog>
{/if}

<style>
  [role='group'] {
    justify-content: center;
  }

  .button[aria-pressed='true'] {
    border-color: var(--teal);
    box-shadow: inset 0 -2px var(--teal);
  }

  @container page (width < 54rem) or (height < 39rem) {
    [role='group'] {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: var(--space-1);
      font-size: var(--size-small);
    }

    .button.small {
      justify-content: space-between;
      padding-inline: var(--space-2);
    }
  }
</style>
