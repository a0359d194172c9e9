<!-- @component One program's line, with its result and its cause. -->
<script lang="ts">
  import { describeBatch } from '../../shared/bots'
  import type { MarkedProgram } from '../../shared/class-calls'
  import { countStars, type ProgramProblem } from '../../shared/programs'
  import type { Row } from './marking.svelte'
  import StarRow from '../ui/StarRow.svelte'
  import Words from '../ui/Words.svelte'

  interface Props {
    row: Row<MarkedProgram>
    /** The row's name, without the folders that all the rows share. */
    label: string
    onopen: () => void
  }
  const { row, label, onopen }: Props = $props()
  const { outcome } = $derived(row)
</script>

{#snippet cause({ title, line, to, message }: ProgramProblem)}
  <p>
    <strong class="failed">{title}.</strong>
    {#if to > 0}Line {line}:{/if}
    <Words text={message} />
  </p>
{/snippet}

<tr>
  {#if outcome?.ok}
    {const marked = $derived(outcome.value)}
    {const { problem, notes } = $derived(marked.type === 'batch' ? marked.batch : marked.verdict)}
    <td class="name">
      <button title="Open {row.name} in the debugger" data-opens={row.name} onclick={onopen}>
        <bdi>{label}</bdi>
      </button>
    </td>
    {#if marked.type === 'verdict'}
      <td class="count">{marked.verdict.won} of {marked.verdict.attempts}</td>
      <td class="count"><StarRow count={countStars(marked.verdict.stars)} /></td>
    {:else}
      <td colspan="2" class="games">{describeBatch(marked.batch).summary}</td>
    {/if}
    <td>
      {#if problem}
        {@render cause((marked.type === 'batch' && marked.batch.stopped) || problem)}
      {:else}
        <strong class="passed">Passed</strong>
      {/if}
      {#each notes as { line, message }, index (index)}
        <p class="soft">Note on line {line}: <Words text={message} /></p>
      {/each}
    </td>
  {:else}
    <td class="name" title={row.name}><bdi>{label}</bdi></td>
    <td colspan="3" class={{ soft: !outcome, unmarked: outcome }}>
      {outcome?.error ?? 'Not checked yet.'}
    </td>
  {/if}
</tr>

<style>
  td {
    vertical-align: top;
  }

  .name {
    width: 30%;
  }

  .count {
    width: 1%;
    white-space: nowrap;
  }

  .games {
    width: 25%;
  }

  button {
    color: var(--code-command);
    text-align: left;
    text-decoration: underline;
  }

  .passed {
    color: var(--green);
  }

  .failed {
    color: var(--red);
  }

  .unmarked {
    color: var(--ember);
  }
</style>
