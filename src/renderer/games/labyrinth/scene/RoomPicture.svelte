<script lang="ts">
  import type { Heading } from '../../../../games/kit/grid'
  import type { Event } from '../../../../games/labyrinth/events'
  import type { Forecast } from '../../../../games/labyrinth/fight/forecast'
  import type { QuestView } from '../../../../games/labyrinth/view'
  import { describeRoom, nameRoom } from '../../../../games/labyrinth/words'
  import ScrollBox from '../../../ui/ScrollBox.svelte'
  import { placeOf } from '../art/gallery'
  import Scenery from '../art/Scenery.svelte'
  import Cast, { type Aim } from './Cast.svelte'
  import Doors from './Doors.svelte'
  import Perks from './Perks.svelte'
  import { placeIn } from './staging'

  interface Props {
    view: QuestView
    events: readonly Event[]
    /** The ways that the choice in mind can go, which are hatched on the health bars. */
    forecasts?: readonly Forecast[] | undefined
    aim?: Aim
    tip?: string | undefined
    /** Without this handler, the doors are only a picture. */
    ongo?: (heading: Heading) => void
  }
  const { view, events, forecasts = [], aim, tip, ongo }: Props = $props()
  const { enemy, room } = $derived(view)
  const isRewarded = $derived(events.some(({ type }) => type === 'slain' || type === 'found'))
  /** An adventure's fight has more to show, and so leaves the room's words to the screen round it. */
  const isBare = $derived(view.adventure && enemy !== null)
  const doorsAreOpen = $derived(view.options.some(({ action }) => action.type === 'go'))
</script>

<section class="scene night" aria-label={nameRoom(view)} data-room={room.kind}>
  <Scenery place={placeOf(placeIn(view))} />
  <header class={{ busy: enemy ?? isRewarded, unseen: isBare }}>
    <h2 class="title">{nameRoom(view)}</h2>
    {#if !isBare}<ScrollBox label="About this room"><p>{describeRoom(view)}</p></ScrollBox>{/if}
  </header>
  <div class="stage">
    <div class={['floor', { exploring: !enemy }]}><Cast {view} {events} {forecasts} {aim} /></div>
    {#if isBare}
      <div class="corner">
        {#if tip}<p class="tip" role="status">{tip}</p>{:else}<Perks {view} />{/if}
      </div>
    {/if}
    {#if doorsAreOpen}<div class="doors"><Doors doors={room.doors} {ongo} /></div>{/if}
  </div>
  {#if events.some(({ type }) => type === 'descended')}<div class="descent"></div>{/if}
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

  header:not(.unseen) {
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
    grid-row: 2;
    container-type: size;
  }

  .floor {
    position: absolute;
    inset: var(--space-1) var(--space-5) var(--space-1);
    container-type: size;
  }

  .exploring {
    inset: 3.4rem 7.5rem;
  }

  .corner {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    width: 32%;
  }

  @container page (width < 46rem) or (height < 29rem) {
    .corner {
      top: 2rem;
    }
  }

  .tip {
    width: fit-content;
    padding: var(--space-1) var(--space-3);
    border-left: 3px solid var(--gold);
    border-radius: var(--radius-small);
    background: var(--bar);
    font-size: var(--size-small);
    line-height: 1.2;
  }

  .descent {
    position: absolute;
    z-index: 3;
    inset: 0;
    background: black;
    opacity: 0;
    animation: arrive 0.9s ease-in;
    pointer-events: none;
  }

  @keyframes arrive {
    from {
      opacity: 1;
    }
  }

  /* With no room for doors round the walls, they stand in a row along the foot. */
  @container scene (width < 36rem) or (height < 19rem) {
    header:not(.unseen) {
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

    .floor {
      position: relative;
      inset: 0;
    }

    .doors {
      display: flex;
      justify-content: center;
      gap: var(--space-1);
      margin-top: var(--space-1);
    }
  }

  @container scene (height < 13rem) {
    header.busy:not(.unseen),
    .corner {
      display: none;
    }
  }
</style>
