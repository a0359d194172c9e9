<script lang="ts">
  import type { Event } from '../../games/labyrinth/events'
  import type { View } from '../../games/labyrinth/view'
  import { describeEvent, OPENING } from '../../games/labyrinth/words'
  import type { PictureProps } from '../common/course-ui'
  import Fitted from '../common/Fitted.svelte'
  import { lastEvents } from '../common/last-turn'
  import Backdrop from './Backdrop.svelte'
  import FloorMap from './FloorMap.svelte'
  import Scene from './Scene.svelte'
  import Sheet from './Sheet.svelte'

  // Nobody walks across this picture, so it has no use for `moveMs`.
  const { steps }: PictureProps<View, Event> = $props()
  const view = $derived(steps.at(-1)?.view)
  const events = $derived(lastEvents(steps))
</script>

<div class="night">
  <Fitted width={50} height={28}>
    {#if view?.stage === 'quest'}
      <div class="table" inert>
        <Scene {view} {events} />
        <div class="side"><FloorMap {view} /><Sheet {view} /></div>
        <p class="told">{events.map(describeEvent).join(' ')}</p>
      </div>
    {:else}
      <div class="opening">
        <Backdrop kind="start" />
        <p class="panel">{OPENING.at(-1)}</p>
      </div>
    {/if}
  </Fitted>
</div>

<style>
  .night {
    height: 100%;
    background: var(--page);
    color: var(--text);
  }

  .table {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 16rem;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);

    --map-height: 10rem;
  }

  .told {
    grid-column: span 2;
    height: 2.8em;
    overflow: hidden;
    font-size: 1.0625rem;
    text-align: center;
    align-content: safe center;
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
