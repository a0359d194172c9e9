<script lang="ts">
  import type { Draft } from './draft.svelte'

  const { draft }: { draft: Draft } = $props()

  const WORDS = {
    saving: ['Saving', 'Your code is being saved'],
    saved: ['Saved', 'Your code is saved as you type'],
    rescued: ['Saved here', 'Your code is kept on this computer until the data folder can take it'],
    unsaved: ['Not saved', 'Your latest code could not be saved anywhere'],
  } as const
  const [word, title] = $derived(WORDS[draft.saving])
</script>

<div><span class={draft.saving} {title} data-testid="saving">{word}</span></div>

<style>
  /* It takes no room, and lies over the code's last corner, clear of the scroll bar. */
  div {
    position: relative;
  }

  span {
    position: absolute;
    right: var(--space-4);
    bottom: var(--space-1);
    padding-inline: 0.4em;
    border-radius: var(--radius-small);
    background: var(--panel);
    color: var(--text-soft);
    font-size: min(0.8125rem, var(--control-size));
  }

  .rescued {
    color: var(--ember);
  }

  .unsaved {
    color: var(--red);
    font-weight: 700;
  }
</style>
