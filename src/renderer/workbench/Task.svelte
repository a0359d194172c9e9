<script lang="ts">
  import type { OpenLevel } from '../../shared/programs'
  import Words from '../ui/Words.svelte'

  interface Props {
    level: OpenLevel
    /** Counted from 1, and 0 for none. */
    hint: number
  }
  const { level, hint }: Props = $props()

  /** A long task scrolls, and would keep a new hint out of sight. */
  function showHint(task: HTMLElement) {
    task.scrollTop = hint > 0 ? (task.querySelector<HTMLElement>('.hint')?.offsetTop ?? 0) : 0
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="panel task" aria-label="Task" tabindex="0" {@attach showHint}>
  <p><strong class="title">{level.title}.</strong> <Words text={level.task} /></p>
  <div aria-live="polite">
    {#if hint > 0}
      <p class="hint">
        <strong>Hint {hint} of {level.hints.length}.</strong>
        <Words text={level.hints[hint - 1] ?? ''} />
      </p>
    {/if}
  </div>
</section>

<style>
  .task {
    position: relative;
    min-height: calc(2lh + 2 * var(--space-2));
    padding-block: var(--space-2);
    overflow-y: auto;
    font-size: var(--prose-size);
  }

  .task .title {
    font-size: 1.1875em;
  }

  .hint {
    margin: var(--space-1) calc(-1 * var(--space-2)) 0;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
    background: var(--lit);
  }
</style>
