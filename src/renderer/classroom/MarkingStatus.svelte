<!-- @component How far a table's checking has come, and the button that stops and resumes it. -->
<script lang="ts" generics="Marks">
  import type { Snippet } from 'svelte'
  import type { ClassFiles } from './class-files.svelte'
  import type { Marking } from './marking.svelte'

  interface Props {
    marking: Marking<Marks>
    files: ClassFiles
    /** What is said once the checking has ended. */
    summary: string
    children?: Snippet
  }
  const { marking, files, summary, children }: Props = $props()
  const { rows, unchecked, checking } = $derived(marking)

  const status = $derived.by(() => {
    if (files.reading > 0) return 'Reading the files…'
    if (checking) return `Checked ${rows.length - unchecked} of ${rows.length}…`
    return unchecked > 0 ? `${summary} Stopped with ${unchecked} still to check.` : summary
  })
</script>

<div>
  <p role="status" class="small">
    <strong>{status}</strong>
    <span class="soft">{files.note} {@render children?.()}</span>
  </p>
  {#if checking}
    <progress aria-label="Checking" max={rows.length} value={rows.length - unchecked}></progress>
  {/if}
  {#if unchecked > 0}
    <button
      class="button small"
      data-once
      onclick={() => (checking ? marking.stop() : marking.resume())}
    >
      {checking ? 'Stop' : 'Check the rest'}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    margin-top: auto;
  }

  p {
    flex: 1;
  }

  progress {
    accent-color: var(--primary);
  }
</style>
