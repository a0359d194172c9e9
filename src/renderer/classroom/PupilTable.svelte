<!-- @component The marks: each pupil's stars on each level. -->
<script lang="ts">
  import type { MarkedWork, Syllabus } from '../../shared/class-calls'
  import type { ListedLevel } from '../../shared/packs'
  import { describeLostStars, lastWorked, totalNames, totalsOf } from '../../shared/class/marks'
  import { describeEffort } from '../../shared/class/stuck'
  import type { Classroom } from './classroom.svelte'
  import type { Pupil } from './pupil'
  import PupilDialog from './PupilDialog.svelte'
  import { keyOf, reviewsOf, type OpenReview } from './review/review.svelte'
  import { describeDay, numberOf } from './words'

  interface Props {
    classroom: Classroom
    syllabus: Syllabus
    onopen: OpenReview
  }
  const { classroom, syllabus, onopen }: Props = $props()
  const { levels, hasStars } = $derived(syllabus)
  const totals = $derived(totalNames(syllabus))
  let chosen = $state.raw<Pupil>()

  const beginsChapter = (index: number) =>
    index === 0 || levels[index]?.chapter !== levels[index - 1]?.chapter

  const open = (pupil: Pupil, level: string) =>
    onopen(level, reviewsOf(classroom.pupils, level), keyOf(pupil, level))

  /** Tab goes from pupil to pupil, since a class has a thousand marks. The arrows reach those. */
  function onkeydown(event: KeyboardEvent) {
    const cell = event.target instanceof Element ? event.target.closest('th, td') : null
    if (!(cell instanceof HTMLTableCellElement) || !event.key.startsWith('Arrow')) return
    const line = ['ArrowLeft', 'ArrowRight'].includes(event.key)
      ? Array.from(cell.parentElement?.children ?? [])
      : Array.from(cell.closest('tbody')?.rows ?? [], (row) => row.cells[cell.cellIndex])
    if (['ArrowLeft', 'ArrowUp'].includes(event.key)) line.reverse()
    const ahead = line.slice(line.indexOf(cell) + 1)
    const [next] = ahead.flatMap((each) => each?.querySelector('button') ?? [])
    next?.focus()
    if (next) event.preventDefault()
  }
</script>

{#snippet mark(pupil: Pupil, { id, title }: ListedLevel, work: MarkedWork)}
  {const lost = $derived(describeLostStars(work))}
  <button
    tabindex="-1"
    data-opens={keyOf(pupil, id)}
    data-stars={hasStars ? work.stars : undefined}
    title="{title}: {describeEffort(work)}. {lost}"
    aria-label="{pupil.label}, {title}: {hasStars ? `${work.stars} of 3 stars` : 'begun'}"
    onclick={() => open(pupil, id)}
  >
    {hasStars ? work.stars : '{}'}{lost ? '*' : ''}
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are its buttons') -->
<div class="panel data-table" role="region" aria-label="Work by pupil and level" {onkeydown}>
  <table>
    <thead>
      <tr class="label">
        <th class="name">Pupil</th>
        {#each levels as level, index (level.id)}
          <th class={['level', { first: beginsChapter(index) }]} title={level.title}>
            {numberOf(level)}<span class="unseen">: {level.title}</span>
          </th>
        {/each}
        {#each [...totals, 'Last'] as name (name)}<th class="first">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each classroom.pupils as pupil (pupil.address.id)}
        {const { marks, failure } = $derived(pupil)}
        <tr>
          <th class="name" scope="row">
            <button title={pupil.file || pupil.label} onclick={() => (chosen = pupil)}>
              <bdi>{pupil.label}</bdi>
            </button>
          </th>
          {#if failure}
            <td class="selectable unmarked" colspan={levels.length + totals.length + 1}>
              {failure}
            </td>
          {:else}
            {#each levels as level, index (level.id)}
              {const work = $derived(marks?.work[level.id])}
              <td class={['level', { first: beginsChapter(index) }]}>
                {#if work}
                  {@render mark(pupil, level, work)}
                {:else if !marks && pupil.handIn?.outline.recorded[level.id] !== undefined}
                  <span class="soft" title="Not checked yet">…</span>
                {/if}
              </td>
            {/each}
            {#each marks ? totalsOf(marks, syllabus) : totals.map(() => '') as total, index (index)}
              <td class="first">{total}</td>
            {/each}
            <td class="first when">{marks && describeDay(lastWorked(marks, syllabus))}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if chosen}
  <PupilDialog pupil={chosen} {syllabus} onopen={open} onclose={() => (chosen = undefined)} />
{/if}

<style>
  table {
    font-size: var(--size-small);
  }

  tbody tr {
    height: 2.25rem;
  }

  .name {
    position: sticky;
    left: 0;
    background: var(--panel);
  }

  /* A long name wraps, since its end may be all that tells two pupils apart. */
  .name button {
    width: max-content;
    max-width: min(11rem, 18vw);
    color: var(--code-command);
    overflow-wrap: anywhere;
    text-align: start;
    text-decoration: underline;
  }

  .when {
    white-space: nowrap;
  }

  .unmarked {
    color: var(--ember);
  }

  .data-table .level {
    position: relative;
    min-width: 1.8rem;
    padding-inline: 0;
    letter-spacing: 0;
    text-align: center;
  }

  .first {
    border-left: 1px solid var(--line);
  }

  .level button {
    width: 1.65rem;
    height: 1.65rem;
    border: 1px solid var(--green);
    border-radius: 0.4rem;
    font-weight: 700;
  }

  .level [data-stars='0'] {
    border: 1px dashed var(--red);
    color: var(--red);
  }

  .level [data-stars='2'] {
    background: color-mix(in srgb, var(--green) 25%, var(--panel));
  }

  .level [data-stars='3'] {
    background: var(--green);
    color: var(--panel);
  }
</style>
