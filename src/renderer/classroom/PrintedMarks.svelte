<!-- @component The class on paper. It exists only while the page is being printed. -->
<script lang="ts">
  import { flushSync } from 'svelte'
  import type { Syllabus } from '../../shared/class-calls'
  import { totalNames, totalsOf } from '../../shared/class/marks'
  import { describeEffort, describeGroup, findStuck } from '../../shared/class/stuck'
  import { describeTime } from '../ui/describe-time'
  import Words from '../ui/Words.svelte'
  import type { Classroom } from './classroom.svelte'
  import { numberOf } from './words'

  interface Props {
    classroom: Classroom
    syllabus: Syllabus
    title: string
  }
  const { classroom, syllabus, title }: Props = $props()
  const { pupils, lines } = $derived(classroom)
  let isPrinting = $state(false)

  /** The levels that nobody has begun would only take up paper. */
  const columns = $derived(
    syllabus.levels
      .map((level) => ({ ...level, number: numberOf(level) }))
      .filter(({ id }) => pupils.some(({ marks }) => marks?.work[id])),
  )
  const notes = $derived(
    lines.flatMap(({ label, marks, reason }) =>
      (marks?.problems ?? [reason]).map((note) => `${label}: ${note}`),
    ),
  )
</script>

<svelte:window
  onbeforeprint={() => flushSync(() => (isPrinting = true))}
  onafterprint={() => (isPrinting = false)}
/>

{#if isPrinting}
  <article class="paper" aria-label="Page to print">
    <h1>{title}</h1>
    <p>{syllabus.hasStars ? 'Stars' : 'Levels begun'}, {describeTime(new Date().toISOString())}</p>
    <table>
      <thead>
        <tr>
          <th>Pupil</th>
          {#each columns as { id, number } (id)}<th>{number}</th>{/each}
          {#each totalNames(syllabus) as name (name)}<th>{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each pupils as { label, marks, address } (address.id)}
          {#if marks}
            <tr>
              <th><bdi>{label}</bdi></th>
              {#each columns as { id } (id)}
                {const work = $derived(marks.work[id])}
                <td>{work && (syllabus.hasStars ? work.stars : '•')}</td>
              {/each}
              {#each totalsOf(marks, syllabus) as total, index (index)}<td>{total}</td>{/each}
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
    {#each findStuck(pupils, columns) as { level, groups } (level.id)}
      <section>
        <h2>Stuck on level {columns.find(({ id }) => id === level.id)?.number}: {level.title}</h2>
        {#each groups as group, index (index)}
          <p>
            <strong><Words text={describeGroup(group)} /></strong>
            {group.pupils
              .map(({ pupil, work }) => `${pupil.label} (${describeEffort(work)})`)
              .join(', ')}
          </p>
        {/each}
      </section>
    {/each}
    {#if notes.length > 0}<h2>Notes</h2>{/if}
    {#each notes as note, index (index)}<p>{note}</p>{/each}
  </article>
{/if}

<style>
  article {
    display: none;
    color: black;
    font-size: 9pt;
    page: marks;
  }

  @page marks {
    size: landscape;
    margin: 12mm;
  }

  @media print {
    article {
      display: block;
    }
  }

  h2 {
    margin-top: 1em;
    font-size: 1.1em;
  }

  table {
    margin-top: 0.5em;
    border-collapse: collapse;
  }

  :is(th, td) {
    min-width: 1.3em;
    padding: 0.1em 0.15em;
    border: 1px solid grey;
    text-align: center;

    &:first-child {
      padding-inline: 0.4em;
      text-align: start;
    }
  }

  :is(tr, section) {
    break-inside: avoid;
  }
</style>
