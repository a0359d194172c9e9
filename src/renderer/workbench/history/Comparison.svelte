<script lang="ts">
  import { compare } from './compare'

  const { present, version }: { present: string; version: string } = $props()
  const lines = $derived(compare(present, version))

  const MARKS = {
    back: ['+', 'Comes back: '],
    away: ['−', 'Goes: '],
    same: ['', ''],
  } as const
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label="This version beside your code" tabindex="0" class="selectable">
  {#each lines as { change, text }, index (index)}
    <p class={change}>
      <span class="mark" aria-hidden="true">{MARKS[change][0]}</span>
      <span class="unseen">{MARKS[change][1]}</span><code>{text}</code>
    </p>
  {/each}
</section>

<style>
  section {
    position: relative;
    padding-block: var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--page);
    font-family: var(--font-code);
    font-size: var(--size-small);
  }

  p {
    display: flex;
    min-height: 1lh;
  }

  code {
    padding: 0;
    background: none;
    color: var(--text);
    font: inherit;
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .mark {
    flex: none;
    width: 2em;
    font-weight: 700;
    text-align: center;
    user-select: none;
  }

  .back {
    background: color-mix(in srgb, var(--green) 18%, transparent);
  }

  .away {
    background: color-mix(in srgb, var(--red) 16%, transparent);
    /* Copying from here gives the version itself. */
    user-select: none;
  }

  .away code {
    text-decoration: line-through;
    text-decoration-color: var(--red);
  }
</style>
