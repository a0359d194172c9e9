<script lang="ts">
  import type { Heading } from '../../games/kit/grid'
  import type { QuestView } from '../../games/labyrinth/view'
  import { describeEvent } from '../../games/labyrinth/words'
  import { client } from '../bridge/client.svelte'
  import { KEY_PRESETS } from '../common/key-presets'
  import { isGameKey } from '../common/keyboard'
  import KeyHints from '../common/KeyHints.svelte'
  import Log from '../common/Log.svelte'
  import ChoiceButton from './ChoiceButton.svelte'
  import { choicesOf, type Choice } from './choices'
  import Cutscene from './Cutscene.svelte'
  import FloorMap from './FloorMap.svelte'
  import { keyHints } from './hints'
  import Inventory from './Inventory.svelte'
  import { menuIndexOf, type LabyrinthProps } from './props'
  import Scene from './Scene.svelte'
  import Sheet from './Sheet.svelte'
  import Summary from './Summary.svelte'

  const { view, play, run, frame }: LabyrinthProps & { view: QuestView } = $props()
  const playing = $derived(view.outcome === 'playing')
  const choices = $derived(choicesOf(view))
  // Outside a fight the pack has no number, or one press of 1 too many would open it and drink.
  const numbered = $derived(
    choices.filter(({ does }) => view.enemy !== null || does !== 'open-pack'),
  )
  const preset = $derived(KEY_PRESETS[client.preferences.keys])

  let packOpen = $state(false)
  let endingSeen = $state(false)
  const endingDue = $derived(
    view.floor === 1 && !endingSeen && play.events.some(({ type }) => type === 'won'),
  )

  const go = (heading: Heading) => void play.act({ type: 'go', heading })

  function choose({ does }: Choice) {
    if (does === 'open-pack') packOpen = true
    else if (does) void play.act(does)
  }

  function onkeydown(event: KeyboardEvent) {
    // Every move here is a decision, so a held key makes only one.
    if (!playing || !isGameKey(event) || event.repeat) return
    const choice = numbered[menuIndexOf(event) ?? -1]
    const intent = preset.keys[event.code]
    if (choice) choose(choice)
    else if (event.code === 'KeyI') packOpen = true
    else if (intent === 'quit') frame.quit()
    else if (intent && intent !== 'keep') go(intent)
    else return
    event.preventDefault()
  }
</script>

<svelte:window {onkeydown} />

<main>
  <div class="table" inert={!playing}>
    <div class="stage">
      <Scene {view} events={play.events} ongo={go} />
      <div class="choices" role="group" aria-label="Choices">
        {#each playing ? choices : [] as choice, index (index)}
          <ChoiceButton
            {choice}
            hotkey={numbered.includes(choice) ? String(index + 1) : 'I'}
            onclick={() => choose(choice)}
          />
        {/each}
      </div>
      <KeyHints hints={keyHints(preset.hints)} />
    </div>
    <div class="side">
      <FloorMap {view} ongo={go} />
      <Sheet {view} onopen={() => (packOpen = true)} />
      <Log turns={run.recent} describe={describeEvent} />
    </div>
  </div>
  {#if endingDue}
    <Cutscene hero={view.hero} onend={() => (endingSeen = true)} />
  {:else if !playing}
    <Summary {view} {play} {run} {frame} />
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

  .table {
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
</style>
