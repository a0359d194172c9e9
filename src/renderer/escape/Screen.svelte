<script lang="ts">
  import type { Action, Event, View } from '../../games/escape/rules'
  import type { Advice } from '../../games/escape/solver/advice'
  import { describeEvent } from '../../games/escape/words'
  import { client } from '../bridge/client.svelte'
  import { Question } from '../bridge/question.svelte'
  import type { ScreenProps } from '../common/game-ui'
  import { HeldKey } from '../common/keyboard'
  import KeyHints from '../common/KeyHints.svelte'
  import Log from '../common/Log.svelte'
  import { MOVES } from '../input/controls'
  import { onControl, type Press } from '../input/live-controls'
  import AdvicePanel from './AdvicePanel.svelte'
  import { campaignNumber, overlay } from './aids.svelte'
  import Board from './Board.svelte'
  import { CONTROLS } from './controls'
  import EndCard from './EndCard.svelte'
  import EventIcon from './EventIcon.svelte'
  import { endsInDanger } from './hazards'
  import Health from './Health.svelte'
  import { keyHints } from './hints'
  import Legend from './Legend.svelte'
  import MoveTargets from './MoveTargets.svelte'
  import Supplies from './Supplies.svelte'
  import Tools from './Tools.svelte'
  import TurnEffects from './TurnEffects.svelte'

  const { play, run, frame }: ScreenProps<View, Event, Action> = $props()
  const { view } = $derived(run)
  const playing = $derived(run.status === 'playing')
  const room = $derived(campaignNumber(run.level))
  const held = new HeldKey()

  let advised = $state(false)
  // Plain values, so that a new snapshot of the same position does not ask again.
  const { id, steps } = $derived(run)
  const advice = new Question<Advice>(() =>
    advised && playing
      ? { game: play.game, name: 'advice', input: steps, run: { profile: client.profile, run: id } }
      : undefined,
  )

  const step = (action: Action) => (press: Press) => {
    if (!held.admits(press, play.busy)) return
    // Walking into harm takes a press of its own.
    if (press.repeat && endsInDanger(view, action)) held.stop()
    else void play.act(action)
  }
  const whilePlaying = { when: () => playing, repeats: true }
  for (const { control, heading } of MOVES) onControl(control, step(heading), whilePlaying)
  onControl(CONTROLS.keep, step('keep'), whilePlaying)

  $effect(() => {
    if (play.events.some((event) => 'damage' in event && event.damage > 0)) held.stop()
  })
</script>

<main class="columns">
  <div class="stage">
    <p class="idea">
      {view.idea}{#if view.par}<span class="label">
          {room ? `Room ${room} · ` : ''}Par {view.par}
        </span>{/if}
    </p>
    <Board
      {view}
      events={play.events}
      danger={playing && overlay.shown ? view.danger : []}
      arrows={playing}
      advised={advice.answer?.best}
    >
      {#snippet children(measures)}
        {#if playing}<MoveTargets
            {view}
            {measures}
            advised={advice.answer?.best}
            onmove={(heading) => play.act(heading)}
          />{/if}
        <TurnEffects {view} events={play.events} />
      {/snippet}
    </Board>
    <div class="foot"><KeyHints hints={keyHints()} /><Tools {play} {run} bind:advised /></div>
    {#if !playing}<EndCard {play} {run} {frame} />{/if}
  </div>
  <div class="side">
    <Health health={view.health} maxHealth={view.maxHealth}>
      <Supplies torch={view.torch} keys={view.keys} />
    </Health>
    {#if advised && playing}<AdvicePanel question={advice} {view} />{/if}
    <Legend {view} />
    <Log turns={run.recent} describe={describeEvent}>
      {#snippet icon(event)}<EventIcon {event} />{/snippet}
      <div class="opening">
        <p>Reach the glowing gate alive.</p>
        <p class="soft">Everyone moves at once. The arrow on a piece shows where it is heading.</p>
        <p class="soft">You cannot stand still, except by walking into a wall.</p>
      </div>
    </Log>
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem;
    gap: var(--space-5);
    min-height: 0;
    padding: var(--space-4) var(--space-5);
  }

  .stage {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .idea {
    max-height: 2.8em;
    overflow: hidden;
    text-align: center;
  }

  .idea span {
    margin-left: var(--space-3);
    white-space: nowrap;
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) var(--space-4);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }

  .opening p {
    margin-top: var(--space-2);
  }

  @container page (width < 54rem) {
    .stage {
      --stacked-height: 0;
      grid-template-rows: auto max(12rem, 100vh - 7rem) auto;
    }

    .idea {
      max-height: none;
    }
  }
</style>
