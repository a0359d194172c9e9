<script lang="ts">
  import type { Event, View } from '../../../games/escape/rules'
  import type { PictureProps } from '../../ui/course-ui'
  import StageFrame from '../../ui/StageFrame.svelte'
  import { lastEvents } from '../../ui/last-turn'
  import Board from './Board.svelte'
  import Health from './Health.svelte'
  import Legend from './Legend.svelte'
  import Supplies from './Supplies.svelte'
  import TurnEffects from './TurnEffects.svelte'

  const { steps, moveMs }: PictureProps<View, Event> = $props()
  const view = $derived(steps.at(-1)?.view)
  const events = $derived(lastEvents(steps))
</script>

<StageFrame width={44} height={26}>
  {#if view}
    <div class="table">
      <Board {view} {events} {moveMs}><TurnEffects {view} {events} /></Board>
      <div class="side" inert>
        <Health health={view.health} maxHealth={view.maxHealth}>
          <Supplies torch={view.torch} keys={view.keys} />
        </Health>
        <Legend {view} />
      </div>
    </div>
  {/if}
</StageFrame>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 16rem;
    gap: var(--space-3);
    padding: var(--space-3);
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: var(--space-3);

    --heart: 1.25rem;
  }
</style>
