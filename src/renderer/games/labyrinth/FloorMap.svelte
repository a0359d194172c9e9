<script lang="ts">
  import type { Cell } from '../../../games/kit/grid'
  import type { QuestView } from '../../../games/labyrinth/view'
  import { nameMapRoom } from '../../../games/labyrinth/words'
  import Glyph from '../../ui/Glyph.svelte'
  import { lookOfRoom } from './looks'

  /** Without `onwalk`, the map is only a picture. */
  const { view, onwalk }: { view: QuestView; onwalk?: (to: Cell) => unknown } = $props()

  const cells = $derived(
    Array.from({ length: view.size ** 2 }, (_, place) => {
      const key = [Math.floor(place / view.size), place % view.size].join()
      return {
        key,
        room: view.map.find(({ at }) => at.join() === key),
        canWalk: onwalk && view.walks.some(({ to }) => to.join() === key),
      }
    }),
  )
</script>

<section class="panel" aria-label="Map">
  <h2 class="label">Map{view.adventure ? ` · floor ${view.floor} of ${view.lastFloor}` : ''}</h2>
  <div class="rooms" data-once style:--size={view.size}>
    {#each cells as { key, room, canWalk } (key)}
      {const here = $derived(key === view.at.join())}
      <div class={['room', room && ('hint' in room ? 'hinted' : 'seen'), { here }]} data-at={key}>
        {#if room}
          {#each 'doors' in room ? room.doors : [] as heading (heading)}<i class={heading}
            ></i>{/each}
          <button
            disabled={!canWalk}
            title={nameMapRoom(room)}
            aria-label="{here ? 'You are here: ' : ''}{nameMapRoom(room)}, at {key}"
            onclick={() => onwalk?.(room.at)}
          >
            <Glyph look={lookOfRoom(room)} size="1em" />
          </button>
        {/if}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  .rooms {
    --gap: calc(1.9 * var(--fixed-rem) / var(--size));
    flex: auto;
    height: var(--map-height);
    display: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    gap: var(--gap);
    min-height: 0;
    margin-top: var(--space-2);
    container-type: size;
  }

  .room {
    position: relative;
    font-size: calc(min(56cqh, 62cqw) / var(--size));
    border: 2px solid transparent;
    border-radius: 0.22em;
    background: var(--well);
  }

  .hinted {
    border: 2px dashed var(--line-strong);
  }

  .seen {
    border-color: var(--stone-wall);
    background: var(--raised);
  }

  .here {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }

  button {
    position: absolute;
    inset: -2px;
    display: grid;
    place-content: center;
  }

  button:disabled {
    cursor: default;
  }

  @media (hover: hover) {
    button:enabled:hover {
      background: color-mix(in srgb, var(--gold) 18%, transparent);
    }
  }

  i {
    --reach: calc(-1 * var(--gap) - 2px);
    position: absolute;
    background: var(--line-strong);
  }

  .north {
    inset: var(--reach) calc(50% - 0.2em) calc(100% + 2px);
  }

  .south {
    inset: calc(100% + 2px) calc(50% - 0.2em) var(--reach);
  }

  .east {
    inset: calc(50% - 0.2em) var(--reach) calc(50% - 0.2em) calc(100% + 2px);
  }

  .west {
    inset: calc(50% - 0.2em) calc(100% + 2px) calc(50% - 0.2em) var(--reach);
  }
</style>
