<script lang="ts">
  import type { Heading } from '../../games/kit/grid'
  import type { QuestView } from '../../games/labyrinth/view'
  import { describeEvent } from '../../games/labyrinth/words'
  import KeyHints from '../common/KeyHints.svelte'
  import Log from '../common/Log.svelte'
  import { MOVES } from '../input/controls'
  import { onControl } from '../input/live-controls'
  import ChoiceButton from './ChoiceButton.svelte'
  import { choicesOf, type Choice } from './choices'
  import { CONTROLS, SCENE_CHOICES } from './controls'
  import Cutscene from './Cutscene.svelte'
  import FloorMap from './FloorMap.svelte'
  import { keyHints } from './hints'
  import Inventory from './Inventory.svelte'
  import type { LabyrinthProps } from './props'
  import Scene from './Scene.svelte'
  import Sheet from './Sheet.svelte'
  import Summary from './Summary.svelte'
  import { setupActions } from './turns'

  const { view, play, run, frame }: LabyrinthProps & { view: QuestView } = $props()
  const playing = $derived(view.outcome === 'playing')
  const choices = $derived(choicesOf(view))
  // Outside a fight the pack has no number, or one press of 1 too many would open it and drink.
  const numbered = $derived(
    choices.filter(({ does }) => view.enemy !== null || does !== 'open-pack'),
  )

  let packOpen = $state(false)
  const hasEnding = $derived(view.floor === 1 && view.outcome === 'won')
  // A plain value, so that a new snapshot of the won game does not start the ending again.
  const justWon = $derived(play.events.some(({ type }) => type === 'won'))
  let watchingEnding = $derived(hasEnding && justWon)
  const turns = $derived(
    run.recent.map(({ number, events }) => ({ number: number - setupActions(view), events })),
  )

  const go = (heading: Heading) => void play.act({ type: 'go', heading })

  function choose(choice: Choice | undefined) {
    const does = choice?.does
    if (does === 'open-pack') packOpen = true
    else if (does) void play.act(does)
  }

  // Every move here is a decision, so a held key makes only one.
  for (const { control, heading } of MOVES)
    onControl(control, () => go(heading), { when: () => playing })
  for (const [index, control] of SCENE_CHOICES.entries())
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
  <div class="quest columns" inert={!playing}>
    <div class="stage">
      <Scene {view} events={play.events} ongo={go} />
      <div class="choices" role="group" aria-label="Choices">
        {#each playing ? choices : [] as choice (choice.id)}
          <ChoiceButton
            {choice}
            control={SCENE_CHOICES[numbered.indexOf(choice)] ?? CONTROLS.inventory}
            onclick={() => choose(choice)}
          />
        {/each}
      </div>
      <KeyHints hints={keyHints(numbered.length)} />
    </div>
    <div class="side">
      <FloorMap {view} ongo={go} />
      <Sheet {view} onopen={() => (packOpen = true)} />
      <Log {turns} describe={describeEvent} />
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
  <Inventory {view} onact={(deed) => play.act(deed)} onclose={() => (packOpen = false)} />
{/if}

<style>
  main {
    position: relative;
    display: grid;
    flex: 1;
    min-height: 0;
  }

  .quest {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17.5rem;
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

  @container page (width < 54rem) {
    .quest {
      padding-inline: 0;
    }

    .stage {
      grid-template-rows: 21rem auto auto;
    }

    .choices {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
