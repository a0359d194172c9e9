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
  import Backdrop from './Backdrop.svelte'
  import Doors from './Doors.svelte'
  import { fireFrom } from './effects'
  import Figure from './Figure.svelte'
  import Fire from './Fire.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import Intent from './Intent.svelte'
  import { ENEMY_LOOKS, HERO_LOOKS, ITEM_LOOKS, ROOM_LOOKS } from './looks'
  import Rewards from './Rewards.svelte'
  import Vitals from './Vitals.svelte'

  const {
    view,
    events,
    ongo,
  }: { view: QuestView; events: readonly Event[]; ongo?: (heading: Heading) => void } = $props()
  const { hero, enemy, room, stance } = $derived(view)
  const rewarded = $derived(events.some(({ type }) => type === 'slain' || type === 'found'))
  const fire = $derived(fireFrom(events))
  const attack = $derived(view.options.find(({ action }) => action.type === 'attack'))
  const atRisk = $derived(Math.max(0, ...(attack?.forecasts ?? []).map(({ taken }) => taken)))
</script>

<section class="scene night" aria-label={ROOM_NAMES[room.kind]} data-room={room.kind}>
  <Backdrop kind={room.kind} />
  <header class={{ busy: enemy ?? rewarded }}>
    <h2 class="title">{ROOM_NAMES[room.kind]}</h2>
    <ScrollBox label="About this room"><p>{describeRoom(view)}</p></ScrollBox>
  </header>
  <div class="stage">
    <div class={['cast', { exploring: !enemy }]}>
      <Figure
        side="hero"
        look={HERO_LOOKS[hero.class]}
        height={enemy ? 42 : 36}
        {events}
        mood={hero.health === 0 ? 'fallen' : stance.dodging && 'hidden'}
      >
        <Vitals
          name={hero.name}
          health={hero.health}
          maxHealth={hero.maxHealth}
          colour="var(--teal)"
          badges={describeStance(view)}
          {atRisk}
        />
      </Figure>
      {#if enemy}
        <Figure
          side="enemy"
          look={ENEMY_LOOKS[enemy.kind]}
          height={enemy.kind === 'dragon' ? 60 : 46}
          {events}
          mood={enemy.enraged && 'enraged'}
        >
          {#snippet above()}{#if view.outcome === 'playing'}<Intent
                {enemy}
                {stance}
              />{/if}{/snippet}
          <Vitals
            name={ENEMY_NAMES[enemy.kind]}
            health={enemy.health}
            maxHealth={enemy.maxHealth}
            colour="var(--red)"
            badges={enemy.enraged ? ['Enraged'] : []}
          />
        </Figure>
      {:else if rewarded}
        {#key events}<Rewards {events} items={view.items} />{/key}
      {:else}
        <div class={['prop', { spent: room.spent && room.kind !== 'trap' }]}>
          <div>
            {#each room.offer as { item } (item)}<Glyph
                look={ITEM_LOOKS[item]}
                size="16cqh"
              />{/each}
          </div>
          <Glyph
            look={ROOM_LOOKS[room.kind]}
            size="min({room.offer.length > 0 ? 36 : 46}cqh, 28cqw)"
          />
        </div>
      {/if}
    </div>
    {#if !enemy && view.outcome === 'playing'}<div class="doors">
        <Doors doors={room.doors} {ongo} />
      </div>{/if}
    {#key events}{#if fire}<Fire from={fire} />{/if}{/key}
  </div>
</section>

<style>
  .scene {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--radius);
    container: scene / size;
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

  .cast {
    position: absolute;
    inset: 0 var(--space-5) var(--space-2);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    align-items: end;
    gap: var(--space-4);
  }

  .exploring {
    inset: 3.4rem 7.5rem;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .prop {
    display: grid;
    justify-items: center;
    margin-bottom: 8cqh;
    filter: drop-shadow(0 0.4rem 0.5rem var(--bar));
  }

  .prop div {
    display: flex;
    gap: 8cqw;
  }

  .spent {
    opacity: 0.3;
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
      position: static;
      gap: var(--space-5);
      container-type: size;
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
