<script lang="ts">
  import type { Action, Event, View } from '../../../games/escape/rules'
  import type { Advice } from '../../../games/escape/solver/advice'
  import { describeEvent } from '../../../games/escape/words'
  import { client } from '../../bridge/client.svelte'
  import { Question } from '../../bridge/question.svelte'
  import type { ScreenProps } from '../../ui/game-ui'
  import { HeldKey } from '../../ui/keyboard'
  import KeyHints from '../../ui/KeyHints.svelte'
  import Log from '../../ui/Log.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { MOVES } from '../../ui/input/controls'
  import { onControl, type Press } from '../../ui/input/live-controls'
  import AdvicePanel from './AdvicePanel.svelte'
  import { overlay, type AdviceDepth } from './aids.svelte'
  import Board from './Board.svelte'
  import { CONTROLS, needsOwnPress } from './controls'
  import { keyHints } from './hints'
  import EndCard from './EndCard.svelte'
  import EventIcon from './EventIcon.svelte'
  import Health from './Health.svelte'
  import Legend from './Legend.svelte'
  import MoveTargets from './MoveTargets.svelte'
  import Notices from './Notices.svelte'
  import Supplies from './Supplies.svelte'
  import Tools from './Tools.svelte'
  import TurnEffects from './TurnEffects.svelte'

  const { play, run, frame }: ScreenProps<View, Event, Action> = $props()
  const { view } = $derived(run)
  const playing = $derived(run.status === 'playing')
  const room = $derived(run.levelKind.kind === 'packed' && run.levelKind.number)
  const held = new HeldKey()

  let advised = $state<AdviceDepth>('off')
  const wantsAdvice = $derived(advised !== 'off' && playing)
  // Plain values, so that a new snapshot of the same position does not ask again.
  const { id, steps } = $derived(run)
  const advice = new Question<Advice>(() =>
    wantsAdvice
      ? { game: play.game, name: 'advice', input: steps, run: { profile: client.profile, run: id } }
      : undefined,
  )

  const bestMove = $derived(advised === 'move' ? advice.answer?.best : undefined)

  const step = (action: Action) => (press: Press) => {
    if (!held.admits(press, play.busy)) return
    if (press.repeat && needsOwnPress(view, action)) held.stop()
    else void play.act(action)
  }
  const whilePlaying = { when: () => playing, repeats: true }
  for (const { control, heading } of MOVES) onControl(control, step(heading), whilePlaying)
  onControl(CONTROLS.keep, step('keep'), whilePlaying)

  $effect(() => {
    if (play.events.some((event) => 'damage' in event && event.damage > 0)) held.stop()
  })
</script>

<main>
  <div class="stage">
    <div class="idea">
      <ScrollBox label="The room’s idea"><p>{view.idea}</p></ScrollBox>
      {#if view.par}
        <p class="label" data-testid="par">
          {#if room}<span>Room {room}</span>{/if} <span>Par {view.par}</span>
        </p>
      {/if}
    </div>
    <Board
      {view}
      events={play.events}
      danger={playing && overlay.shown ? view.danger : []}
      arrows={playing}
      advised={bestMove}
    >
      {#snippet children(measures)}
        {#if playing}<MoveTargets
            {view}
            {measures}
            advised={bestMove}
            onmove={(heading) => play.act(heading)}
          />{/if}
        <TurnEffects {view} events={play.events} />
      {/snippet}
    </Board>
    <div class="foot">
      <div class="hints"><KeyHints hints={keyHints()} /></div>
      <div class="tools"><Tools {play} {run} bind:advised /></div>
    </div>
    {#if !playing}<EndCard {play} {run} {frame} />{/if}
  </div>
  <div class="side">
    <Health health={view.health} maxHealth={view.maxHealth}>
      <Supplies torch={view.torch} keys={view.keys} />
    </Health>
    {#if wantsAdvice}<AdvicePanel
        question={advice}
        {view}
        showsMove={advised === 'move'}
        onmore={() => (advised = 'move')}
      />{/if}
    <div class="notes">
      <ScrollBox label="Notes">
        <Notices {play} {run} />
        <Legend {view} />
        <Log turns={run.recent} describe={describeEvent}>
          {#snippet icon(event)}<EventIcon {event} />{/snippet}
          <div class="opening">
            <p>Reach the glowing stairs alive.</p>
            <p class="soft">
              Everyone moves at once. The arrow on a piece shows where it is heading.
            </p>
            <p class="soft">You cannot stand still, except by walking into a wall.</p>
          </div>
        </Log>
      </ScrollBox>
    </div>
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
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .idea > :global(.scroll-box) {
    max-height: var(--idea-height, 2lh);
  }

  .label {
    display: flex;
    flex: none;
    column-gap: var(--space-3);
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

  .notes {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    container: spare / size;
  }

  .opening p {
    margin-top: var(--space-2);
  }

  /* The board keeps the whole height, and the tools move to its side. */
  @container page (width < 54rem) or (height < 39rem) {
    main {
      --least-log: 10rem;
      position: relative;
      grid-template:
        'idea side' auto
        'board side' minmax(0, 1fr)
        'board tools' auto
        'hints hints' auto
        / minmax(0, 1fr) clamp(12.5rem, 36%, 20rem);
      gap: var(--space-2) var(--space-3);
      padding-block: var(--space-2) var(--space-1);
    }

    .stage,
    .foot {
      display: contents;
    }

    .idea {
      --idea-height: 3lh;
      grid-area: idea;
      font-size: var(--size-small);
      line-height: 1.25;
    }

    .label {
      flex-direction: column;
    }

    .idea + :global(*) {
      grid-area: board;
    }

    .hints {
      grid-area: hints;
    }

    .tools {
      grid-area: tools;
    }

    .side {
      grid-area: side;
      gap: var(--space-2);
    }

    .side :global(.panel) {
      padding: var(--space-2) var(--space-3);
    }
  }

  /* On an upright tablet the board takes the whole width. */
  @container page (aspect-ratio < 0.9) {
    main {
      grid-template:
        'idea' auto
        'board' minmax(0, 1fr)
        'tools' auto
        'side' 11rem
        'hints' auto
        / minmax(0, 1fr);
    }

    .side {
      flex-direction: row;
      min-height: 0;
    }

    .side > :global(*) {
      flex: 1;
      overflow-y: auto;
    }

    .tools > :global([role='group']) {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
