<script lang="ts">
  import type { CourseSummary } from '../../shared/programs'
  import StarRow from '../ui/StarRow.svelte'
  import { chaptersOf, describeLevel } from './chapters'
  import CourseMap from './CourseMap.svelte'
  import LevelBadge from './LevelBadge.svelte'

  interface Props {
    levels: CourseSummary['levels']
    current: string | undefined
    onopen: (level: string) => void
  }
  const { levels, current, onopen }: Props = $props()

  /** As many as fit in the bar of the smallest window. */
  const MAX_SHOWN = 6

  let mapOpen = $state(false)

  const chapters = $derived(chaptersOf(levels))
  const chapter = $derived(
    chapters.find((each) => each.levels.some(({ id }) => id === current)) ?? chapters[0],
  )
  const shown = $derived.by(() => {
    const all = chapter?.levels ?? []
    const place = Math.max(
      0,
      all.findIndex(({ id }) => id === current),
    )
    const first = place - (place % MAX_SHOWN)
    return all.slice(first, first + MAX_SHOWN)
  })

  function openFromMap(level: string) {
    mapOpen = false
    onopen(level)
  }
</script>

{#if levels.length > 1}
  <nav aria-label="Levels">
    <button class="map" aria-haspopup="dialog" onclick={() => (mapOpen = true)}>
      <span class="soft">Course map <span aria-hidden="true">▾</span></span>
      {#if chapter?.title}<strong class="chapter">{chapter.title}</strong>{/if}
      <strong class="number">Level {shown.find(({ id }) => id === current)?.number}</strong>
    </button>
    {#each shown as level (level.id)}
      <button
        class="level"
        title={level.title}
        aria-label={describeLevel(level)}
        aria-current={level.id === current}
        onclick={() => onopen(level.id)}
      >
        <LevelBadge {level} current={level.id === current} />
        <StarRow count={level.stars} />
      </button>
    {/each}
  </nav>
  {#if mapOpen}
    <CourseMap {chapters} {current} onopen={openFromMap} onclose={() => (mapOpen = false)} />
  {/if}
{/if}

<style>
  nav {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    margin-inline: auto;
  }

  .level {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    font-size: 0.7rem;
  }

  .map {
    display: grid;
    min-width: 0;
    margin-right: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    font-size: var(--size-label);
    line-height: 1.25;
    text-align: start;

    &:hover {
      border-color: var(--line-strong);
      background: var(--raised);
    }
  }

  strong {
    overflow: hidden;
    font: 600 0.9375rem / 1.25 var(--font-title);
    text-overflow: ellipsis;
  }

  .number {
    display: none;
  }

  /* The badges have no room, and the map leads to every level. */
  @container page (width < 52rem) {
    .level,
    .chapter {
      display: none;
    }

    .map {
      display: flex;
      align-items: center;
      gap: var(--space-3);
      white-space: nowrap;
    }

    .number {
      display: block;
      order: -1;
      font-size: inherit;
    }
  }
</style>
