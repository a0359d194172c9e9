<script lang="ts">
  import type { Pupil } from '../../shared/player-calls'
  import { passesOf, starsOf, type Levels } from './marks'

  interface Props {
    pupils: readonly Pupil[]
    levels: Levels
    onopen: (pupil: Pupil, level: string) => void
  }
  const { pupils, levels, onopen }: Props = $props()
</script>

<!-- A table with no work in it has nothing else by which a keyboard could scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="panel table" role="region" aria-label="Stars by pupil and level" tabindex="0">
  <table>
    <thead>
      <tr class="label">
        <th class="name">Pupil</th>
        {#each levels as { id, title, chapter }, index (id)}
          <th class={['level', { first: chapter !== levels[index - 1]?.chapter }]} {title}>
            {index + 1}<span class="unseen">: {title}</span>
          </th>
        {/each}
        <th class="first">Passed</th>
        <th>Stars</th>
      </tr>
    </thead>
    <tbody>
      {#each pupils as pupil (pupil)}
        <tr>
          <th class="name" scope="row"><bdi>{pupil.name}</bdi></th>
          {#each levels as { id, title, chapter }, index (id)}
            {const work = $derived(pupil.work[id])}
            <td class={['level', { first: chapter !== levels[index - 1]?.chapter }]}>
              {#if work}
                <button
                  data-stars={work.stars}
                  {title}
                  aria-label="{pupil.name}, {title}: {work.stars} of 3 stars"
                  onclick={() => onopen(pupil, id)}
                >
                  {work.stars}
                </button>
              {/if}
            </td>
          {/each}
          <td class="first">{passesOf(pupil, levels)}</td>
          <td>{starsOf(pupil, levels)}</td>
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
    max-width: 11rem;
    overflow: hidden;
    background: var(--panel);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .table .level {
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
