<script lang="ts">
  import type { Heading } from '../../../games/kit/grid'
  import type { QuestView } from '../../../games/labyrinth/view'
  import {
    describeEvent,
    describeEvents,
    describeRoom,
    nameEnemy,
  } from '../../../games/labyrinth/words'
  import KeyHints from '../../ui/KeyHints.svelte'
  import Log from '../../ui/Log.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { MOVES } from '../../ui/input/controls'
  import { device } from '../../ui/input/device.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import ChoiceButton from './ChoiceButton.svelte'
  import { choicesOf, type Choice } from './choices'
  import { CONTROLS, ROOM_CHOICES } from './controls'
  import Cutscene from './Cutscene.svelte'
  import Details from './Details.svelte'
  import FightBar from './FightBar.svelte'
  import FloorMap from './FloorMap.svelte'
  import { keyHints } from './hints'
  import Inventory from './Inventory.svelte'
  import type { LabyrinthProps } from './props'
  import RoomPicture from './scene/RoomPicture.svelte'
  import HeroSheet from './HeroSheet.svelte'
  import Summary from './Summary.svelte'
  import { Tips } from './tips'

  const { view, play, run, frame }: LabyrinthProps & { view: QuestView } = $props()
  const playing = $derived(view.outcome === 'playing')
  /** An adventure's fight takes the whole window, and deals a full hand of skills. */
  const isArena = $derived(view.adventure && view.enemy !== null)

  const where = $derived(`${view.floor} ${view.at.join()}`)
  let picked = $state<{ where: string; slot: number }>()
  /** The enemy that was picked in this room for as long as it lives, and otherwise the first. */
  const target = $derived(
    (view.enemies.find(({ slot }) => picked?.where === where && slot === picked.slot) ?? view.enemy)
      ?.slot,
  )
  const pick = (slot: number) => (picked = { where, slot })
  const switchTarget = () =>
    pick(view.enemies.find(({ slot }) => slot !== target)?.slot ?? target ?? 0)
  const targetName = $derived(
    view.enemies.length > 1 &&
      view.enemies.flatMap((it) => (it.slot === target ? nameEnemy(it, view.enemies) : []))[0],
  )

  const choices = $derived(choicesOf(view, target))
  // Outside a fight the pack has no number, or one press of 1 too many would open it and drink.
  const numbered = $derived(choices.filter(({ kind }) => view.enemy !== null || kind !== 'pack'))
  let consideredId = $state<string>()
  const considered = $derived(
    choices.find(({ id, does }) => id === consideredId && does) ?? choices[0],
  )

  const tips = new Tips()
  const tip = $derived(tips.on(run.turns, view))
  const told = $derived.by(() => {
    const events = run.recent.at(-1)?.events ?? []
    const hasJustMet = events.some(({ type }) => type === 'met')
    return hasJustMet ? describeRoom(view) : describeEvents(events).join(' ')
  })

  let open = $state<'pack' | 'details'>()
  const close = () => (open = undefined)
  const hasEnding = $derived((view.floor === 1 || view.adventure) && view.outcome === 'won')
  // This is a plain value, so that a new snapshot of the won game does not start the ending again.
  const justWon = $derived(play.events.some(({ type }) => type === 'won'))
  let watchingEnding = $derived(hasEnding && justWon)

  const go = (heading: Heading) => void play.act({ type: 'go', heading })

  /** The arrows pick a target in a fight, and do nothing while a trap or a perk holds the doors shut. */
  function steer(heading: Heading) {
    if (view.enemies.length > 1) switchTarget()
    else if (play.busy || !view.adventure || view.walks.length > 0) go(heading)
  }

  function choose(choice: Choice | undefined) {
    const does = choice?.does
    if (does === 'open-pack') open = 'pack'
    else if (does) void play.act(does)
  }

  function controlOf(choice: Choice) {
    const control = ROOM_CHOICES[numbered.indexOf(choice)]
    return control && (control.pad || !device.isPad) ? control : CONTROLS.inventory
  }

  // Every move here is a decision, so a held key makes only one.
  for (const { control, heading } of MOVES)
    onControl(control, () => steer(heading), { when: () => playing })
  for (const [index, control] of ROOM_CHOICES.entries())
    onControl(control, () => choose(numbered[index]), {
      when: () => playing && index < numbered.length,
      meaning: () => `choice ${numbered[index]?.id ?? ''}`,
    })
  onControl(CONTROLS.inventory, () => (open = 'pack'), {
    when: () => playing,
    meaning: () => 'inventory',
  })
  onControl(CONTROLS.details, () => (open = 'details'), {
    when: () => playing && view.adventure,
    meaning: () => 'details',
  })
</script>

<main>
  <div
    class={['quest', { fighting: view.enemy, arena: isArena }]}
    style:--rooms={view.size}
    inert={!playing}
  >
    <div class="stage">
      <RoomPicture
        {view}
        events={play.events}
        forecasts={considered?.forecasts}
        aim={{ target, pick }}
        {tip}
        ongo={go}
      />
      {#if isArena}
        <FightBar {view} {told} onswitch={switchTarget} ondetails={() => (open = 'details')} />
      {/if}
      <div class={['choices', { hand: isArena }]} role="group" aria-label="Choices">
        {#each choices as choice (choice.id)}
          <ChoiceButton
            {choice}
            control={controlOf(choice)}
            onclick={() => choose(choice)}
            onconsider={(isConsidered) => (consideredId = isConsidered ? choice.id : undefined)}
          />
        {/each}
      </div>
      {#if !isArena}
        <div class="hints">
          <KeyHints hints={keyHints(numbered.length, view.walks.length > 0, view.adventure)} />
        </div>
      {/if}
      <p class="unseen" aria-live="polite">{targetName ? `Target: ${targetName}.` : ''}</p>
    </div>
    {#if !isArena}
      <div class="side">
        <div class="map"><FloorMap {view} onwalk={(to) => play.act({ type: 'walk', to })} /></div>
        <div class="notes">
          <ScrollBox label="Notes">
            <HeroSheet {view} onopen={() => (open = 'pack')} ondetails={() => (open = 'details')} />
            <Log turns={run.recent} describe={describeEvent} />
          </ScrollBox>
        </div>
      </div>
    {/if}
  </div>
  {#if watchingEnding}
    <Cutscene hero={view.hero} onend={() => (watchingEnding = false)} />
  {:else if !playing}
    <Summary
      {view}
      {play}
      {run}
      {frame}
      onending={hasEnding ? () => (watchingEnding = true) : undefined}
    />
  {/if}
</main>

{#if playing && open === 'pack'}
  <Inventory {view} onact={(action) => play.act(action)} onclose={close} />
{:else if playing && open === 'details'}
  <Details {view} turns={run.recent} onclose={close} />
{/if}

<style>
  main {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  /* A larger floor gets a larger map, so that its rooms can still be told apart and clicked. */
  .quest {
    --touchable: calc(var(--rooms) * var(--finger, 0px) + 2 * var(--fixed-rem));
    --map-width: max(
      var(--rooms) * 3.1 * var(--fixed-rem),
      var(--touchable) + 2.2 * var(--fixed-rem)
    );
    --map-height: max(27vh, var(--rooms) * 2.3 * var(--fixed-rem), var(--touchable));
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(17.5rem, var(--map-width));
    gap: var(--space-4);
    min-height: 0;
    padding: var(--space-4) var(--space-5);
  }

  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(6rem, auto) auto / minmax(0, 1fr);
    gap: var(--space-3);
  }

  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 20rem);
    grid-auto-flow: column;
    justify-content: center;
    gap: var(--space-2);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }

  .map,
  .notes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .notes {
    flex: 1;
    container: spare / size;
  }

  /* The choices take the whole width, and the scene has what height they leave. */
  @container page (width < 54rem) or (height < 39rem) {
    main {
      padding-inline: 0 !important;
    }

    .quest {
      --least-log: 10rem;
      grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr) max(14rem, var(--map-width));
      gap: var(--space-2);
      padding: var(--space-2) var(--space-3) var(--space-1);
    }

    .stage {
      display: contents;
    }

    .choices,
    .hints {
      grid-column: 1 / -1;
    }

    .side {
      grid-area: 1 / 2;
      gap: var(--space-2);
    }

    .side :global(.panel) {
      padding: var(--space-2) var(--space-3);
    }
  }

  /* A fight has no use for the map, and the inventory has the hero's figures. */
  @container page (width < 46rem) or (height < 29rem) {
    .quest {
      --map-height: max(6rem, var(--map-width) * 0.85);
      grid-template-columns: minmax(0, 1fr) max(8rem, var(--map-width));
    }

    .fighting {
      grid-template-columns: minmax(0, 1fr) 8rem;
    }

    .fighting .map,
    .notes :global([aria-label='Character']) {
      display: none;
    }

    .notes {
      --least-log: 0;
      --size-small: var(--size-label);
    }
  }

  /* On an upright tablet the map and the notes go under the choices. */
  @container page (aspect-ratio < 0.9) {
    .quest {
      grid-template: minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    }

    .stage {
      display: contents;
    }

    .side {
      display: grid;
      grid-area: auto;
      grid-template-columns: max(40%, var(--map-width)) minmax(0, 1fr);
    }
  }

  .quest.arena {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  .arena .stage {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto auto;
    gap: var(--space-1);
  }

  /* Each skill has a column, and the pack and the escape share the last. */
  .hand {
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: auto 1fr;
    min-height: clamp(9rem, 21cqh, 11rem);
  }

  .hand > :global(:not(.pack, .flee)),
  .hand > :global(.pack:last-child) {
    grid-row: span 2;
  }

  @container page (width < 60rem) {
    .hand {
      grid-auto-flow: row;
      grid-template: auto auto / repeat(4, minmax(0, 1fr));
      gap: var(--space-1);
      min-height: min(15rem, 38cqh);
    }

    .choices.hand > :global(button:nth-child(n)) {
      grid-row: auto;
    }
  }

  /* With the least room, the skills take what width the pack and the escape can spare. */
  @container page (width < 46rem) or (height < 29rem) {
    .quest.arena {
      padding: var(--space-1);
    }

    .arena .stage {
      grid-template-rows: minmax(6.5rem, 1fr) auto;
    }

    .hand {
      grid-auto-flow: row;
      grid-template: auto auto / repeat(3, minmax(0, 5fr)) minmax(0, 3fr);
    }

    .choices.hand > :global(button:nth-child(n)) {
      grid-row: auto;
    }

    .choices.hand > :global(button.pack:nth-child(n)) {
      grid-area: 1 / 4;
    }
  }
</style>
