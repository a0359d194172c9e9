<script lang="ts">
  import type { Heading } from '../../../games/kit/grid'
  import type { QuestView } from '../../../games/labyrinth/view'
  import { describeEvent } from '../../../games/labyrinth/words'
  import KeyHints from '../../ui/KeyHints.svelte'
  import Log from '../../ui/Log.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { MOVES } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import ChoiceButton from './ChoiceButton.svelte'
  import { choicesOf, type Choice } from './choices'
  import { CONTROLS, ROOM_CHOICES } from './controls'
  import Cutscene from './Cutscene.svelte'
  import FloorMap from './FloorMap.svelte'
  import { keyHints } from './hints'
  import Inventory from './Inventory.svelte'
  import type { LabyrinthProps } from './props'
  import RoomPicture from './RoomPicture.svelte'
  import HeroSheet from './HeroSheet.svelte'
  import Summary from './Summary.svelte'

  const { view, play, run, frame }: LabyrinthProps & { view: QuestView } = $props()
  const playing = $derived(view.outcome === 'playing')
  const choices = $derived(choicesOf(view))
  // Outside a fight the pack has no number, or one press of 1 too many would open it and drink.
  const numbered = $derived(
    choices.filter(({ does }) => view.enemy !== null || does !== 'open-pack'),
  )

  let packOpen = $state(false)
  const hasEnding = $derived(view.floor === 1 && view.outcome === 'won')
  // This is a plain value, so that a new snapshot of the won game does not start the ending again.
  const justWon = $derived(play.events.some(({ type }) => type === 'won'))
  let watchingEnding = $derived(hasEnding && justWon)

  const go = (heading: Heading) => void play.act({ type: 'go', heading })

  function choose(choice: Choice | undefined) {
    const does = choice?.does
    if (does === 'open-pack') packOpen = true
    else if (does) void play.act(does)
  }

  // Every move here is a decision, so a held key makes only one.
  for (const { control, heading } of MOVES)
    onControl(control, () => go(heading), { when: () => playing })
  for (const [index, control] of ROOM_CHOICES.entries())
    onControl(control, () => choose(numbered[index]), {
      when: () => playing && index < numbered.length,
      meaning: () => `choice ${numbered[index]?.id ?? ''}`,
    })
  onControl(CONTROLS.inventory, () => (packOpen = true), {
    when: () => playing,
    meaning: () => 'inventory',
  })
</script>

<main>
  <div class={['quest', { fighting: view.enemy }]} style:--rooms={view.size} inert={!playing}>
    <div class="stage">
      <RoomPicture {view} events={play.events} ongo={go} />
      <div class="choices" role="group" aria-label="Choices">
        {#each playing ? choices : [] as choice (choice.id)}
          <ChoiceButton
            {choice}
            control={ROOM_CHOICES[numbered.indexOf(choice)] ?? CONTROLS.inventory}
            onclick={() => choose(choice)}
          />
        {/each}
      </div>
      <div class="hints"><KeyHints hints={keyHints(numbered.length, !view.enemy)} /></div>
    </div>
    <div class="side">
      <div class="map"><FloorMap {view} ongo={go} /></div>
      <div class="notes">
        <ScrollBox label="Notes">
          <HeroSheet {view} onopen={() => (packOpen = true)} />
          <Log turns={run.recent} describe={describeEvent} />
        </ScrollBox>
      </div>
    </div>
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

{#if packOpen && playing}
  <Inventory {view} onact={(action) => play.act(action)} onclose={() => (packOpen = false)} />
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
    --map-width: calc(var(--rooms) * 3.1 * var(--fixed-rem));
    --map-height: max(27vh, var(--rooms) * 2.3 * var(--fixed-rem));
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
</style>
