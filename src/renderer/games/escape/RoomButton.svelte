<script lang="ts">
  import type { RoomFile } from '../../../games/escape/room-file'
  import type { RoomRecord } from '../../../games/escape/stars'
  import { counted } from '../../../base/words'
  import { takeFocus } from '../../ui/focus'
  import StarRow from '../../ui/StarRow.svelte'
  import { LOOKS } from './looks'
  import { colourOfLetter } from './looks'

  interface Props {
    number: number
    room: Pick<RoomFile, 'title' | 'map' | 'par' | 'look'> & Partial<Pick<RoomFile, 'enemies'>>
    record: RoomRecord | undefined
    /** The room to play next. */
    next: boolean
    takesFocus: boolean
    inProgress: boolean
    onclick: () => void
  }
  const { number, room, record, next, takesFocus, inProgress, onclick }: Props = $props()

  const ROUND = 'PKO+xyz'
</script>

<button
  class={['panel', { next }]}
  title={record &&
    `Your best: ${counted(record.fewestTurns, 'turn')}.${room.par ? ` Par: ${room.par}.` : ''}`}
  {onclick}
  {@attach takesFocus && takeFocus}
>
  <span class="head">
    <strong>{number}</strong>
    {#if inProgress}<span class="resume">Continue</span>{:else}<StarRow
        count={record?.stars.length ?? 0}
      />{/if}
  </span>
  <svg
    class="night"
    data-look={room.look}
    viewBox="0 0 {room.map[0]?.length} {room.map.length}"
    aria-hidden="true"
  >
    {#each room.map as tiles, y (y)}
      {#each Array.from(tiles) as tile, x (x)}
        {const colour = $derived(`var(--${colourOfLetter(tile)})`)}
        <rect
          x={x + 0.03}
          y={y + 0.03}
          width="0.94"
          height="0.94"
          rx="0.1"
          style:fill={tile === '#' ? colour : 'var(--stone)'}
        />
        {#if !'#.'.includes(tile)}
          <rect
            x={x + 0.15}
            y={y + 0.15}
            width="0.7"
            height="0.7"
            rx={ROUND.includes(tile) ? 0.35 : 0.08}
            style:fill={colour}
          />
        {/if}
      {/each}
    {/each}
    {#each room.enemies ?? [] as { kind, at: [y, x] }, index (index)}
      <path d="M{x + 0.5} {y + 0.1}l.4 .4-.4 .4-.4-.4z" style:fill={LOOKS[kind].colour} />
    {/each}
  </svg>
  <span class="name">{room.title}</span>
</button>

<style>
  button {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    font-size: var(--size-small);
  }

  button:hover,
  .next {
    border-color: var(--gold);
  }

  .head {
    display: flex;
    justify-content: space-between;
  }

  .resume {
    align-self: center;
    color: var(--gold);
    font-size: var(--size-label);
    font-weight: 700;
  }

  svg {
    width: 100%;
    height: 100%;
    padding: 0.15rem;
    border-radius: var(--space-1);
    background: var(--mortar);
  }

  .name {
    line-height: 1.1;
  }

  @container page (width < 54rem) {
    .name {
      font-size: var(--size-label);
    }
  }
</style>
