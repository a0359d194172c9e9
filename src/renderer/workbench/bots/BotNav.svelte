<script lang="ts">
  import type { CourseSummary } from '../../../shared/programs'
  import type { Workspace } from '../workspace.svelte'
  import ExamplesDialog from './ExamplesDialog.svelte'
  import type { Series } from './series.svelte'

  interface Props {
    workspace: Workspace
    series: Series
    levels: CourseSummary['levels']
    onopen: (level: string) => void
  }
  const { workspace, series, levels, onopen }: Props = $props()
  const classes = $derived(workspace.ui.bots?.classes ?? [])

  let browsing = $state(false)
</script>

<div>
  {#if levels.length > 1}
    <select
      aria-label="Level"
      value={workspace.level.id}
      onchange={({ currentTarget }) => onopen(currentTarget.value)}
    >
      {#each levels as { id, title, chapter, pack, number } (id)}<option value={id}>
          {pack === undefined ? number?.concat('. ') : `${chapter}: `}{title}
        </option>{/each}
    </select>
  {/if}
  {#if classes.length > 0}
    <select
      aria-label="Class"
      value={series.first.class ?? classes[0]?.id}
      onchange={({ currentTarget }) =>
        series.choose({ ...series.first, class: currentTarget.value })}
    >
      {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <button class="button small" onclick={() => (browsing = true)}>Examples</button>
</div>

{#if browsing}<ExamplesDialog {workspace} onclose={() => (browsing = false)} />{/if}

<style>
  div {
    align-items: center;
    display: flex;
    gap: var(--space-2);
    min-width: 0;
    margin-inline: auto;
    padding-inline: var(--space-3);
  }

  select {
    min-width: 0;
    font-size: min(var(--size-small), var(--control-size));
    text-overflow: ellipsis;
    font-weight: 600;
  }

  @container page (width < 63rem) or (height < 39rem) {
    .button {
      font-size: inherit;
    }
  }
</style>
