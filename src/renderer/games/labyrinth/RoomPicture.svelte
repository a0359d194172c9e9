<script lang="ts">
  import type { Heading } from '../../../games/kit/grid'
  import type { Event } from '../../../games/labyrinth/events'
  import type { QuestView } from '../../../games/labyrinth/view'
  import {
    describeRoom,
    describeStance,
    ENEMY_NAMES,
    ROOM_NAMES,
  } from '../../../games/labyrinth/words'
  import { drawingOf } from './art/gallery'
  import Picture from './art/Picture.svelte'
  import Scenery from './art/Scenery.svelte'
  import Doors from './Doors.svelte'
  import { enemyCues, fireFrom, heroCues, STANCES } from './effects'
  import Fighter from './Fighter.svelte'
  import Fire from './Fire.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import Intent from './Intent.svelte'
  import { ITEM_LOOKS } from './looks'
  import Rewards from './Rewards.svelte'
  import { placeFor, propFor } from './staging'
  import Vitals from './Vitals.svelte'

  const {
    view,
    events,
    ongo,
  }: { view: QuestView; events: readonly Event[]; ongo?: (heading: Heading) => void } = $props()
  const { hero, enemy, room, stance } = $derived(view)
  const rewarded = $derived(events.some(({ type }) => type === 'slain' || type === 'found'))
  const here = $derived(view.map.find(({ at }) => at.join() === view.at.join()))
  /** An enemy that is dead still lies where it fell. */
  const foe = $derived(enemy?.kind ?? (here && 'enemy' in here ? here.enemy : null))
  const opposite = $derived(foe ? drawingOf(foe) : propFor(room))
  const heroStance = $derived.by(() => {
    if (hero.health === 0) return 'fallen'
    if (events.some(({ type }) => type === 'slain')) return 'cheer'
    return stance.guarding ? 'guard' : 'ready'
  })
  const cues = $derived({ hero: events.flatMap(heroCues), enemy: events.flatMap(enemyCues) })
  const fire = $derived(fireFrom(events))
  const attack = $derived(view.options.find(({ action }) => action.type === 'attack'))
  const atRisk = $derived(Math.max(0, ...(attack?.forecasts ?? []).map(({ taken }) => taken)))
</script>

<section class="scene night" aria-label={ROOM_NAMES[room.kind]} data-room={room.kind}>
  <Scenery place={placeFor(view)} />
  <header class={{ busy: enemy ?? rewarded }}>
    <h2 class="title">{ROOM_NAMES[room.kind]}</h2>
    <ScrollBox label="About this room"><p>{describeRoom(view)}</p></ScrollBox>
  </header>
  <div class="stage">
    <div
      class={['cast', { exploring: !enemy }]}
      style:--tallest={Math.max(250, opposite.height)}
      style:--widest={Math.max(250, opposite.width)}
    >
      <Fighter
        drawing={drawingOf(hero.class)}
        facing="right"
        stance={heroStance}
        cues={cues.hero}
        mood={stance.dodging && 'hidden'}
      >
        <Vitals
          name={hero.name}
          health={hero.health}
          maxHealth={hero.maxHealth}
          colour="var(--teal)"
          badges={describeStance(view)}
          {atRisk}
        />
      </Fighter>
      {#if foe}
        {#key view.at.join()}
          <Fighter
            drawing={opposite}
            facing="left"
            stance={enemy ? (STANCES[enemy.intent] ?? 'ready') : 'fallen'}
            cues={cues.enemy}
            mood={enemy?.enraged && 'enraged'}
          >
            {#snippet above()}
              {#if enemy && view.outcome === 'playing'}<Intent {enemy} {stance} />{/if}
            {/snippet}
            {#if enemy}
              <Vitals
                name={ENEMY_NAMES[enemy.kind]}
                health={enemy.health}
                maxHealth={enemy.maxHealth}
                colour="var(--red)"
                badges={enemy.enraged ? ['Enraged'] : []}
              />
            {/if}
          </Fighter>
        {/key}
      {:else}
        <div class="prop">
          <div>
            {#each room.offer as { item } (item)}
              <Glyph look={ITEM_LOOKS[item]} size="calc(64 * var(--unit))" />
            {/each}
          </div>
          <Picture drawing={opposite} />
        </div>
      {/if}
      {#if rewarded && !enemy}{#key events}<Rewards {events} items={view.items} />{/key}{/if}
    </div>
    {#if !enemy && view.outcome === 'playing'}<div class="doors">
        <Doors doors={room.doors} {ongo} />
      </div>{/if}
    {#key events}{#if fire}<Fire from={fire} />{/if}{/key}
  </div>
</section>

<style>
  .scene {
    --floor: max(36%, min(50%, 9.5rem));
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--radius);
    container: scene / size;
    isolation: isolate;
  }

  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 3.75rem;
    padding: var(--space-2) var(--space-4);
    background: var(--scrim);
    line-height: 1.25;
  }

  h2 {
    white-space: nowrap;
  }

  .stage {
    position: relative;
    container-type: size;
  }

  /* Every figure is drawn to one scale: the largest at which the tallest and the widest fit. */
  .cast {
    --above: 3rem;
    --below: 3.6rem;
    --unit: min((100cqh - var(--above) - var(--below)) / var(--tallest), 56cqw / var(--widest));
    position: absolute;
    inset: 0 var(--space-5) var(--space-2);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    align-items: end;
    gap: var(--space-4);
    container-type: size;
  }

  .cast > :global(:not(:first-child)) {
    grid-area: 1 / 2;
  }

  .exploring {
    --above: 0rem;
    inset: 3.4rem 7.5rem;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .prop {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    margin-bottom: calc(var(--below) + var(--space-2));
  }

  .prop div {
    display: flex;
    gap: 8cqw;
  }

  /* With no room for doors round the walls, they stand in a row along the foot. */
  @container scene (width < 36rem) or (height < 19rem) {
    header {
      gap: var(--space-3);
      min-height: 0;
      padding: var(--space-1) var(--space-3);
      font-size: var(--size-label);
      line-height: 1.15;
    }

    header > :global(.scroll-box) {
      max-height: 3lh;
    }

    h2 {
      flex: none;
      max-width: 6.5rem;
      font-size: var(--size-small);
      white-space: normal;
    }

    .stage {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      padding: var(--space-1) var(--space-3);
    }

    .cast {
      --below: 2.9rem;
      position: static;
      gap: var(--space-5);
    }

    .doors {
      display: flex;
      justify-content: center;
      gap: var(--space-1);
      margin-top: var(--space-1);
    }
  }

  @container scene (height < 13rem) {
    .busy {
      display: none;
    }

    .stage {
      grid-row: 2;
    }
  }
</style>
