<script lang="ts">
  import type { MarkedWork } from '../../shared/class-calls'
  import { fullNameOf, totalNames, totalsOf, type Line, type Syllabus } from './marks'
  import { describeLostStars } from './words'

  interface Props {
    lines: readonly Line[]
    syllabus: Syllabus
    onopen: (line: Line, level: string, work: MarkedWork) => void
  }
  const { lines, syllabus, onopen }: Props = $props()
  const { levels, hasStars } = $derived(syllabus)

  /** A numbered level goes by its number, and another by its initial. */
  const labelOf = (id: string) => /\/(\d+|.)/.exec(id)?.[1]
</script>

{#snippet mark(line: Line, level: string, title: string, work: MarkedWork)}
  {const lost = $derived(describeLostStars(work))}
  {const result = $derived(hasStars ? `${work.stars} of 3 stars` : 'begun')}
  <button
    data-stars={hasStars ? work.stars : undefined}
    title={lost ? `${title}. ${lost}` : title}
    aria-label="{fullNameOf(line)}, {title}: {result}"
    onclick={() => onopen(line, level, work)}
  >
    {hasStars ? work.stars : '{}'}{lost ? '*' : ''}
  </button>
{/snippet}

<!-- A table with no work in it has nothing else by which a keyboard could scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="panel data-table" role="region" aria-label="Work by pupil and level" tabindex="0">
  <table>
    <thead>
      <tr class="label">
        <th class="name">Pupil</th>
        {#each levels as { id, title, chapter }, index (id)}
          <th class={['level', { first: chapter !== levels[index - 1]?.chapter }]} {title}>
            {labelOf(id)}<span class="unseen">: {title}</span>
          </th>
        {/each}
        {#each totalNames(syllabus) as name (name)}<th class="first">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.row)}
        {const pupil = $derived(line.pupil)}
        <tr>
          {#if pupil}
            <th class="name" scope="row" title={line.file || line.name}>
              <bdi>{line.name}</bdi>
              {#if line.from}<bdi class="from soft">{line.from}</bdi>{/if}
            </th>
            {#each levels as { id, title, chapter }, index (id)}
              {const work = $derived(pupil.work[id])}
              <td class={['level', { first: chapter !== levels[index - 1]?.chapter }]}>
                {#if work}{@render mark(line, id, title, work)}{/if}
              </td>
            {/each}
            {#each totalsOf(pupil, syllabus) as total, index (index)}
              <td class="first">{total}</td>
            {/each}
          {:else}
            <td class="selectable" colspan={1 + levels.length + totalNames(syllabus).length}>
              <strong><bdi>{line.name}</bdi></strong>:
              <span class={line.row.outcome ? 'unmarked' : 'soft'}>{line.reason}</span>
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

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
    max-width: min(11rem, 13vw);
    overflow: hidden;
    background: var(--panel);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .from {
    display: block;
    min-width: min(9rem, 11vw);
    font-size: var(--size-label);
    font-weight: 400;
    overflow-wrap: anywhere;
    white-space: normal;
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

  button {
    width: 1.65rem;
    height: 1.65rem;
    border: 1px solid var(--green);
    border-radius: 0.4rem;
    font-weight: 700;
  }

  [data-stars='0'] {
    border: 1px dashed var(--red);
    color: var(--red);
  }

  [data-stars='2'] {
    background: color-mix(in srgb, var(--green) 25%, var(--panel));
  }

  [data-stars='3'] {
    background: var(--green);
    color: var(--panel);
  }
</style>
