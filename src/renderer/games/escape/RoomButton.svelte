<script lang="ts">
  import type { RoomFile } from '../../../games/escape/room-file'
  import type { RoomRecord } from '../../../games/escape/stars'
  import { counted } from '../../../base/words'
  import { takeFocus } from '../../ui/focus'
  import StarRow from '../../ui/StarRow.svelte'

  interface Props {
    number: number
    room: Pick<RoomFile, 'title' | 'map' | 'par'>
    record: RoomRecord | undefined
    /** The room that Enter opens. */
    next: boolean
    inProgress: boolean
    onclick: () => void
  }
  const { number, room, record, next, inProgress, onclick }: Props = $props()

  const COLOURS: Record<string, string> = {
    '#': 'stone-block',
    P: 'gold',
    E: 'teal',
    K: 'text',
    D: 'ember',
    '^': 'text-soft',
    '+': 'red',
  }
</script>

<button
  class={['panel', { next, won: record }]}
  title={record && `Your best: ${counted(record.fewestTurns, 'turn')}. Par: ${room.par}.`}
  {onclick}
  {@attach next && takeFocus}
>
  <span class="head">
    <strong>{number}</strong>
    {#if inProgress}<span class="resume">Continue</span>{:else}<StarRow
        count={record?.stars.length ?? 0}
      />{/if}
  </span>
  <svg class="night" viewBox="0 0 {room.map[0]?.length} {room.map.length}" aria-hidden="true">
    {#each room.map as tiles, y (y)}
      {#each Array.from(tiles) as tile, x (x)}
        <rect
          {x}
          {y}
          width="0.9"
          height="0.9"
          rx="0.12"
          style:fill="var(--{COLOURS[tile] ?? 'stone'})"
        />
      {/each}
    {/each}
  </svg>
  <span class="name">{room.title}</span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    font-size: var(--size-small);
  }

  /* The passage to the next room. */
  button:not(:last-child)::after {
    content: '';
    position: absolute;
    top: 50%;
    left: 100%;
    width: calc(var(--space-3) + 2px);
    border-top: 4px dotted var(--line-strong);
  }

  .won:not(:last-child)::after {
    border-top: 4px solid var(--gold);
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
    background: var(--panel);
  }

  .name {
    font-size: var(--size-label);
    line-height: 1.1;
  }

  /* A chapter takes two rows, and no passage leads off the end of the first. */
  @container page (width < 46rem) {
    button:nth-child(3)::after {
      display: none;
    }
  }
</style>
