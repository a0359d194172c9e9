<script lang="ts">
  import type { Event } from '../../../games/labyrinth/events'
  import type { View } from '../../../games/labyrinth/view'
  import { describeEvents, OPENING } from '../../../games/labyrinth/words'
  import type { PictureProps } from '../../ui/course-ui'
  import StageFrame from '../../ui/StageFrame.svelte'
  import { lastEvents } from '../../ui/last-turn'
  import { placeOf } from './art/gallery'
  import Scenery from './art/Scenery.svelte'
  import FloorMap from './FloorMap.svelte'
  import Resource from './Resource.svelte'
  import RoomPicture from './scene/RoomPicture.svelte'
  import HeroSheet from './HeroSheet.svelte'

  // Nobody walks across this picture, so it has no use for `moveMs`.
  const { steps }: PictureProps<View, Event> = $props()
  const view = $derived(steps.at(-1)?.view)
  const events = $derived(lastEvents(steps))
</script>

<StageFrame width={45} height={33}>
  {#if view?.stage === 'quest'}
    <div class="table" inert>
      <RoomPicture {view} {events} />
      <div class="below">
        <FloorMap {view} /><HeroSheet {view} />
        <div class="panel told">
          {#if view.resource && view.enemy}
            <Resource resource={view.resource} amount={view.stance.resource} />
          {/if}
          <p>{describeEvents(events).join(' ')}</p>
        </div>
      </div>
    </div>
  {:else}
    <div class="opening">
      <Scenery place={placeOf('warren')} />
      <p class="panel">{OPENING.at(-1)}</p>
    </div>
  {/if}
</StageFrame>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .below {
    display: grid;
    grid-template-columns: 12rem 16.5rem minmax(0, 1fr);
    gap: var(--space-2);

    --map-height: 6.5rem;
  }

  .told {
    align-content: safe center;
    overflow: hidden;
    font-size: var(--size-small);
    line-height: 1.25;
    contain: size;
  }

  .opening {
    position: relative;
    display: grid;
    place-content: center;
  }

  .opening p {
    position: relative;
    max-width: 30rem;
  }
</style>
