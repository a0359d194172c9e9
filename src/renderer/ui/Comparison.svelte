<script lang="ts">
  import { compare } from './compare'

  interface Props {
    from: string
    to: string
    label: string
    /** What a screen reader says before a line that differs. */
    words: { added: string; removed: string }
  }
  const { from, to, label, words }: Props = $props()
  const lines = $derived(compare(from, to))

  const MARKS = { added: '+', removed: '−', same: '' }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label={label} tabindex="0" class="selectable">
  {#each lines as { change, text }, index (index)}
    <p class={change}>
      <span class="mark" aria-hidden="true">{MARKS[change]}</span>
      <span class="unseen">{change === 'same' ? '' : `${words[change]}: `}</span><code>{text}</code>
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

  .added {
    background: color-mix(in srgb, var(--green) 18%, transparent);
  }

  .removed {
    background: color-mix(in srgb, var(--red) 16%, transparent);
    /* Copying from here gives the version itself. */
    user-select: none;
  }

  .removed code {
    text-decoration: line-through;
    text-decoration-color: var(--red);
  }
</style>
