<script lang="ts">
  import Opening from './Opening.svelte'
  import type { LabyrinthProps } from './props'
  import Quest from './Quest.svelte'

  const { play, run, frame }: LabyrinthProps = $props()
</script>

{#if run.view.stage === 'opening'}
  <Opening view={run.view} {play} {run} />
{:else}
  <Quest view={run.view} {play} {run} {frame} />
{/if}
