<script lang="ts" module>
  /** Another mode is another run, with a screen of its own. A name that was typed is handed on to it. */
  let handedOn = ''
</script>

<script lang="ts">
  import { onMount } from 'svelte'
  import type { HeroClass } from '../../../games/labyrinth/ids'
  import type { Progress } from '../../../games/labyrinth/progress'
  import type { OpeningView } from '../../../games/labyrinth/view'
  import { DEFAULT_NAME, LIMITS, OPENING } from '../../../games/labyrinth/words'
  import { Summaries } from '../../bridge/summaries.svelte'
  import { takeFocus } from '../../ui/focus'
  import type { Mode } from '../../ui/game-ui'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { device } from '../../ui/input/device.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import Figure from './art/Figure.svelte'
  import { drawingOf, placeOf } from './art/gallery'
  import Scenery from './art/Scenery.svelte'
  import ClassCard from './ClassCard.svelte'
  import { CHOICES } from './controls'
  import { MODES } from './modes'
  import type { LabyrinthProps } from './props'

  const { view, play, run }: Omit<LabyrinthProps, 'frame'> & { view: OpeningView } = $props()

  let name = $state(handedOn)
  onMount(() => void (handedOn = ''))
  let cards = $state<HTMLElement>()
  // A gamepad cannot type, so it begins on the classes.
  const asksForName = !device.isPad
  const summaries = new Summaries()
  const progress: Progress = $derived(summaries.of(play.game)?.progress ?? {})

  function recordOf(heroClass: HeroClass): string {
    const { floor, won } = view.adventure
      ? (progress.adventure?.[heroClass] ?? {})
      : { floor: progress[heroClass], won: false }
    if (won) return 'Has slain Ignarax'
    return floor ? `Deepest floor: ${floor}` : 'Not yet played'
  }

  /** Nothing has been played yet, so nothing is lost. A seed that was asked for is kept. */
  function switchTo(mode: Mode) {
    const keepsSeed = !mode.hasOwnSeed && run.level !== MODES.daily.level
    if (mode.level === run.level) return
    handedOn = name
    void play.start(keepsSeed ? run.seed : undefined, mode.level)
  }

  function choose(heroClass: HeroClass | undefined) {
    if (!heroClass) return
    // A pasted name may hold tabs, which a field lets through and the rules do not.
    const typed = name.replace(/\p{Cc}/gu, ' ').trim()
    if (view.name === null) void play.act({ type: 'name', name: typed || DEFAULT_NAME })
    void play.act({ type: 'class', class: heroClass })
  }

  function leaveField(event: KeyboardEvent) {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return
    // Otherwise the same Enter would go on to press the card.
    event.preventDefault()
    cards?.querySelector('button')?.focus()
  }

  for (const [index, control] of CHOICES.entries()) {
    const card = () => view.classes[index]
    onControl(control, () => choose(card()?.class), {
      when: () => card() !== undefined,
      once: true,
      pad: 'never',
    })
  }
</script>

<main class="night">
  <Scenery place={placeOf('lair')} />
  <div class="shade"></div>
  <div class="modes" role="group" aria-label="Kind of game">
    {#each Object.values(MODES) as mode (mode.level)}
      <button
        class="button small tab"
        aria-pressed={mode.level === run.level}
        onclick={() => switchTo(mode)}
      >
        {mode.name}
      </button>
    {/each}
    <p class="small">{Object.values(MODES).find(({ level }) => level === run.level)?.about}</p>
  </div>
  <section class="story" aria-label="The story">
    <ScrollBox label="Its words">
      {#each OPENING as line, index (line)}<p style:animation-delay="{index * 0.5}s">
          {line}
        </p>{/each}
    </ScrollBox>
    <div class="dragon" aria-hidden="true">
      <Figure drawing={drawingOf('dragon')} facing="left" />
    </div>
  </section>
  <div class="ask">
    <label>
      <span class="label">Your name</span>
      <input
        type="text"
        bind:value={name}
        disabled={view.name !== null}
        placeholder={view.name ?? DEFAULT_NAME}
        maxlength={LIMITS.nameLength}
        autocomplete="off"
        spellcheck="false"
        onkeydown={leaveField}
        {@attach asksForName && takeFocus}
      />
      <kbd aria-hidden="true">Enter</kbd>
    </label>
    <h2 class="label">Choose a class to begin</h2>
  </div>
  <div class="cards" data-once bind:this={cards}>
    {#each view.classes as card, index (card.class)}
      <ClassCard
        {card}
        fight={view.fight}
        control={CHOICES[index]}
        record={recordOf(card.class)}
        onclick={() => choose(card.class)}
      />
    {/each}
  </div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, max-content) auto auto / minmax(0, 62rem);
    align-content: center;
    justify-content: center;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-4) var(--space-5);
  }

  .story,
  .ask,
  .cards,
  .modes {
    position: relative;
  }

  .story,
  .ask,
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  /* While the name is being typed, Enter moves on and a digit is only a digit. */
  input:not(:focus) + kbd,
  .ask:focus-within + .cards :global(kbd) {
    visibility: hidden;
  }

  .story > :global(.scroll-box) {
    --gap: var(--space-2);
    max-height: 100%;
  }

  .story p {
    font-size: 1.15rem;
    text-shadow: 0 0 0.5em var(--bar);
    animation: tell 0.9s backwards;
  }

  .modes {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .modes p {
    margin-left: var(--space-2);
    line-height: 1.15;
  }

  .shade {
    position: absolute;
    inset: 0;
    background: rgb(8 7 12 / 0.55);
  }

  .dragon {
    --unit: calc(min(15rem, 100vh - 31rem, 28vw) / 340);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-4);
  }

  @keyframes tell {
    from {
      opacity: 0;
    }
  }

  @container page (width < 54rem) or (height < 39rem) {
    main,
    .cards {
      gap: var(--space-2);
    }

    main {
      padding-block: var(--space-2);
    }

    .dragon {
      display: none;
    }

    .story p {
      font-size: var(--size-small);
      line-height: 1.25;
    }
  }

  @container page (width < 46rem) or (height < 29rem) {
    .modes p {
      display: none;
    }

    .modes {
      font-size: var(--size-label);
    }

    label {
      gap: var(--space-2);
      white-space: nowrap;
    }

    .ask .label {
      line-height: 1.1;
      letter-spacing: 0;
    }

    input {
      width: 6rem;
      font-size: var(--size-small);
    }
  }
</style>
