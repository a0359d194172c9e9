<script lang="ts">
  import type { RoomFile } from '../../../games/escape/room-file'
  import type { Progress } from '../../../games/escape/stars'
  import type { Pack } from '../../../shared/packs'
  import RoomButton from './RoomButton.svelte'

  interface Props {
    pack: Pack
    records: Progress['records']
    /** The level of the game in progress. */
    unfinished: string | null | undefined
    onenter: (level: string) => void
  }
  const { pack, records, unfinished, onenter }: Props = $props()

  const rooms = $derived(pack.levels as readonly RoomFile[])
  const chapters = $derived(
    [...new Set(rooms.map(({ chapter }) => chapter))].map((title) => ({
      ...pack.chapters?.find((chapter) => chapter.title === title),
      title: title ?? pack.title,
      rooms: rooms.filter(({ chapter }) => chapter === title),
    })),
  )
  /** The room in progress, or else the first that has not been won. */
  const next = $derived(
    rooms.find(({ id }) => id === unfinished) ?? rooms.find(({ id }) => !records[id]),
  )

  /** The game in progress is none of these rooms, so the bar's Continue has the focus. */
  const isElsewhere = $derived(unfinished !== undefined && unfinished !== next?.id)

  let chosen = $state<string>()
  const shown = $derived(
    chapters.find(({ title }) => title === (chosen ?? next?.chapter)) ?? chapters[0],
  )
</script>

<div class="campaign">
  <nav aria-label="Chapters">
    {#each chapters as { title, rooms, optional }, index (title)}
      {const won = $derived(rooms.filter(({ id }) => records[id]).length)}
      <button
        class={['night', { done: won === rooms.length }]}
        data-look={rooms[0]?.look}
        aria-current={title === shown?.title}
        onclick={() => (chosen = title)}
      >
        <strong class="title">{optional ? '+' : index + 1}</strong>
        <span class="name">{title}</span>
        <span class="count">{won}/{rooms.length}<span class="unseen">&nbsp;rooms won</span></span>
      </button>
    {/each}
  </nav>
  {#if shown}
    <section aria-label={shown.title}>
      <header>
        <h2 class="title">{shown.title}</h2>
        <p class="soft">{shown.about}</p>
      </header>
      <div class="rooms" style:--across={shown.rooms.length > 6 ? 4 : 3}>
        {#each shown.rooms as room (room.id)}
          <RoomButton
            {room}
            number={rooms.indexOf(room) + 1}
            record={records[room.id]}
            next={room === next}
            takesFocus={room === next && !chosen && !isElsewhere}
            inProgress={room.id === unfinished}
            onclick={() => onenter(room.id)}
          />
        {/each}
      </div>
    </section>
  {/if}
</div>

<style>
  .campaign,
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
  }

  nav {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  nav button {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: space-between;
    padding: var(--space-1) 0;
    border: 2px solid transparent;
    border-bottom: 4px solid var(--stone-block);
    border-radius: var(--radius-small);
    background: var(--stone);
    font-size: var(--size-label);
    line-height: 1.2;
  }

  nav button:hover,
  nav [aria-current='true'] {
    border-color: var(--gold);
  }

  nav [aria-current='true'] {
    border-bottom-width: 7px;
    padding-bottom: 1px;
  }

  .done .count {
    color: var(--gold);
    font-weight: 700;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }

  .rooms {
    display: grid;
    grid-auto-rows: minmax(6rem, 1fr);
    grid-template-rows: repeat(2, minmax(6rem, 1fr));
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-3);
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow-y: auto;
  }

  @container page (width < 64rem) {
    /* A screen reader still says it. */
    .name {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      height: 1px;
      overflow: hidden;
    }

    header p {
      font-size: var(--size-small);
    }
  }

  @container page (width < 46rem) {
    header p,
    .count {
      display: none;
    }

    .rooms {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
