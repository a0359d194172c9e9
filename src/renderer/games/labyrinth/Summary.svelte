<script lang="ts">
  import Laurels from '~icons/game-icons/laurel-crown'
  import Skull from '~icons/game-icons/skull-crack'
  import type { QuestView } from '../../../games/labyrinth/view'
  import {
    CLASS_NAMES,
    DESCENT,
    describeDeath,
    describeItem,
    ITEM_NAMES,
    rowOf,
    summarise,
  } from '../../../games/labyrinth/words'
  import { APP, GAME } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import { CONTROLS } from './controls'
  import { Arrival } from '../../ui/arrival'
  import Glyph from '../../ui/Glyph.svelte'
  import { look } from '../../ui/look'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { ITEM_LOOKS } from './looks'
  import { MODES } from './modes'
  import type { LabyrinthProps } from './props'
  import Review from './Review.svelte'

  type Props = LabyrinthProps & {
    view: QuestView
    /** Plays the ending again, after a win that has one. */
    onending: (() => void) | undefined
  }
  const { view, play, run, frame, onending }: Props = $props()
  const { hero, killedBy, floor } = $derived(view)
  const emblem = $derived(killedBy ? look(Skull, 'red') : look(Laurels))
  const figures = $derived([
    ...(view.adventure ? [] : [['Floor', floor]]),
    ...summarise(view),
    ['Turns', run.shownTurn],
    ['Seed', run.seed],
  ])
  const titleId = $props.id()

  // The day has only one seed, so a new hero after the daily adventure gets an ordinary one.
  const newHero = () => play.start(undefined, MODES[view.adventure ? 'adventure' : 'classic'].level)
  const onward = () => (run.hasSequel ? play.startSequel() : newHero())
  /** Starts again from the gate, whichever floor this was, with the class still to be chosen. */
  const sameSeed = () => play.start(run.seed, run.level ?? undefined)

  const arrival = new Arrival()
  arrival.onControl(GAME.onward, onward, { pad: 'after-a-pause' })
  // No single key gives up a hero who could descend.
  arrival.onControl(CONTROLS.sameSeed, sameSeed, { when: () => !run.hasSequel })
</script>

<div class={['veil', { late: killedBy }]} data-once {@attach arrival.card}>
  <section class="panel" aria-labelledby={titleId} style:--mood={emblem.colour}>
    <header>
      <Glyph look={emblem} size="calc(4.5 * var(--fixed-rem))" />
      <div>
        <h2 class="title" id={titleId}>{killedBy ? 'Game Over' : 'Victory!'}</h2>
        <p>
          {killedBy
            ? describeDeath(hero.name, killedBy)
            : `${hero.name} the ${CLASS_NAMES[hero.class]} has slain Ignarax.`}
        </p>
        {#if killedBy && floor > 1 && !view.adventure}<p class="soft">
            Your victory on the first floor stands.
          </p>{/if}
      </div>
      {#if onending}<button class="button small again" onclick={onending}>
          Watch the ending
        </button>{/if}
    </header>
    <ScrollBox label="The story of this run">
      <dl>
        {#each figures as [label, value] (label)}
          <div>
            <dt class="label">{label}</dt>
            <dd class="selectable">{value}</dd>
          </div>
        {/each}
      </dl>
      {#if view.adventure}<Review {view} />{/if}
      {#if run.hasSequel}
        <p class="prize">
          <Glyph look={ITEM_LOOKS['dragon-scale']} size="var(--size-title)" />
          <span>
            <strong>{ITEM_NAMES['dragon-scale']}.</strong>
            {describeItem(rowOf(view.items, 'dragon-scale'))}.
          </span>
        </p>
        <p class="soft">
          {DESCENT} Descend, and you keep everything. This win stands, whatever follows.
        </p>
      {/if}
    </ScrollBox>
    <div class="actions">
      <button class="button primary" onclick={onward}>
        {run.hasSequel ? `Descend to floor ${floor + 1}` : 'New hero'}
        <Key control={GAME.onward} />
      </button>
      {#if run.hasSequel}<button
          class="button"
          onclick={() => play.start(undefined, MODES.adventure.level)}
        >
          Try Adventure
        </button>
        <button class="button" onclick={newHero}>New hero</button>{/if}
      <button class="button" onclick={sameSeed}>
        Same seed {#if !run.hasSequel}<Key control={CONTROLS.sameSeed} />{/if}
      </button>
      <button class="button" onclick={frame.home}>Games <Key control={APP.back} /></button>
    </div>
  </section>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: minmax(0, max-content);
    place-content: center;
    padding: var(--space-2);
    background: var(--scrim);
    animation: arrive 0.4s backwards;
  }

  /* The last blow is seen first. */
  .late {
    animation-delay: 0.9s;
  }

  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-4);
    width: min(44rem, 94vw);
    padding: var(--space-5);
    border-color: var(--mood);
    box-shadow: var(--shadow);
  }

  header,
  .prize {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  h2 {
    color: var(--mood);
    font-size: var(--size-title);
  }

  .again {
    margin-left: auto;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3);
    padding-block: var(--space-3);
    border-block: 1px solid var(--line);
  }

  dd {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }

  @container page (width < 46rem) or (height < 29rem) {
    section {
      --gap: var(--space-2);
      gap: var(--space-2);
      padding: var(--space-3);
      font-size: var(--size-small);
      line-height: 1.25;
    }

    dl {
      gap: var(--space-1) var(--space-3);
      padding-block: var(--space-2);
    }

    dt {
      letter-spacing: 0;
      text-transform: none;
    }

    .button {
      padding: var(--space-1) var(--space-3);
    }
  }
</style>
