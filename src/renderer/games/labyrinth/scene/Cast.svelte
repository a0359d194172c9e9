<script lang="ts" module>
  /** The slot of the enemy that is the target, and how to pick another. */
  export interface Aim {
    readonly target: number | undefined
    readonly pick: (slot: number) => void
  }
</script>

<script lang="ts">
  import { sumBy } from 'es-toolkit'
  import type { Event } from '../../../../games/labyrinth/events'
  import type { Forecast } from '../../../../games/labyrinth/fight/forecast'
  import type { EnemyView, QuestView } from '../../../../games/labyrinth/view'
  import { badgesOf, describeStance, nameEnemy } from '../../../../games/labyrinth/words'
  import Glyph from '../../../ui/Glyph.svelte'
  import { drawingOf } from '../art/gallery'
  import Picture from '../art/Picture.svelte'
  import { ITEM_LOOKS } from '../looks'
  import { cuesOf } from './cues'
  import Fighter from './Fighter.svelte'
  import Intent from './Intent.svelte'
  import Missile from './Missile.svelte'
  import Rewards from './Rewards.svelte'
  import { foesIn, heroStance, moodOf, propIn, stanceOf } from './staging'
  import Vitals from './Vitals.svelte'

  // The hero, and whoever or whatever stands opposite.
  interface Props {
    view: QuestView
    events: readonly Event[]
    forecasts: readonly Forecast[]
    aim: Aim | undefined
  }
  const { view, events, forecasts, aim }: Props = $props()
  const { hero, enemies, room, stance } = $derived(view)

  const foes = $derived(foesIn(view, events))
  const prop = $derived(drawingOf(propIn(view)))
  const opposite = $derived(foes.length > 0 ? foes.map(({ kind }) => drawingOf(kind)) : [prop])
  /** A scene is never scaled to less than this, so that a small enemy looks small. */
  const LEAST_SIZE = 270

  // These are plain values, so that a new view of the same turn does not play it again.
  const heroClass = $derived(hero.class)
  const cues = $derived(cuesOf(events, heroClass))
  const heroCues = $derived(cues.filter(({ who }) => who === 'hero'))

  const heroBadges = $derived.by(() => {
    const names = describeStance(view)
    return badgesOf(stance.statuses).map((badge, index) => ({ ...badge, name: names[index] ?? '' }))
  })

  function aimAt(enemy: EnemyView | undefined) {
    if (!aim || !enemy || enemies.length < 2) return undefined
    return {
      label: `Target ${nameEnemy(enemy, enemies)}`,
      isTarget: enemy.slot === aim.target,
      pick: () => aim.pick(enemy.slot),
    }
  }

  const riskTo = ({ slot, health }: EnemyView) =>
    Math.max(0, health - (forecasts[0]?.enemyHealth[slot] ?? health))
</script>

<div
  class={['cast', { pair: foes.length > 1, exploring: !view.enemy, outlook: view.adventure }]}
  style:--tallest={Math.max(LEAST_SIZE, ...opposite.map(({ height }) => height))}
  style:--breadth={Math.max(
    LEAST_SIZE,
    sumBy(opposite, ({ width }) => width),
  )}
>
  <Fighter
    drawing={drawingOf(heroClass)}
    facing="right"
    stance={heroStance(view, events)}
    cues={heroCues}
    mood={stance.dodging ? 'hidden' : undefined}
  >
    <Vitals
      name={hero.name}
      health={hero.health}
      maxHealth={hero.maxHealth}
      colour="var(--teal)"
      badges={heroBadges}
      atRisk={Math.max(0, ...forecasts.map(({ taken }) => taken))}
    />
  </Fighter>
  <div class="opposite">
    {#each foes as foe (`${view.floor} ${view.at.join()} ${foe.slot} ${foe.kind}`)}
      {const { alive, slot, kind } = $derived(foe)}
      <Fighter
        drawing={drawingOf(kind)}
        facing="left"
        stance={stanceOf(foe)}
        cues={cues.filter(({ who }) => who === slot)}
        mood={moodOf(foe)}
        aim={aimAt(alive)}
      >
        {#snippet above()}
          {#if alive && view.outcome === 'playing'}<Intent enemy={alive} {view} />{/if}
        {/snippet}
        {#if alive}
          <Vitals
            name={nameEnemy(alive, enemies)}
            health={alive.health}
            maxHealth={alive.maxHealth}
            colour="var(--red)"
            badges={badgesOf(alive.statuses)}
            state={alive.enraged ? 'Enraged' : undefined}
            atRisk={riskTo(alive)}
          />
        {/if}
      </Fighter>
    {:else}
      <div class="prop">
        <div>
          {#each room.offer as { item } (item)}
            <Glyph look={ITEM_LOOKS[item]} size="calc(64 * var(--unit))" />
          {/each}
        </div>
        <Picture drawing={prop} facing="left" />
      </div>
    {/each}
  </div>
  {#key events}
    {#if !view.enemy}<Rewards {events} {view} />{/if}
    {#each cues.filter((cue) => 'throws' in cue) as { throws, who, at }, index (index)}
      <Missile kind={throws} fromHero={who === 'hero'} {at} />
    {/each}
  {/key}
</div>

<style>
  /* Every figure is drawn to one scale: the largest at which the tallest and the widest fit. */
  .cast {
    --above: 3rem;
    --below: 3.6rem;
    --share: 56cqw;
    --unit: min(
      max(100cqh - var(--above) - var(--below), 45cqh) / var(--tallest),
      var(--share) / var(--breadth)
    );
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    align-items: end;
    gap: var(--space-4);
    height: 100%;
  }

  .outlook {
    --above: 4rem;
  }

  .exploring {
    --above: 0rem;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .pair:not(.exploring) {
    --share: 60cqw;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  }

  .opposite,
  .cast > :global(section) {
    grid-area: 1 / 2;
  }

  .opposite {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    align-items: end;
    gap: var(--space-4);
    height: 100%;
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

  @container scene (width < 36rem) or (height < 19rem) {
    .cast {
      --below: 2.9rem;
    }
  }

  @container scene (height < 13rem) {
    .cast {
      --below: 2.3rem;
    }
  }
</style>
