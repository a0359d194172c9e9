<!-- @component Undo and Redo, with their keys, and the word that says whether the draft is saved. -->
<script lang="ts">
  import type { OpenDraft } from './open-draft.svelte'

  const { draft }: { draft: OpenDraft } = $props()
  const WORDS = { saving: 'Saving', saved: 'Saved', rescued: 'Saved here', unsaved: 'Not saved' }

  function onkeydown(event: KeyboardEvent) {
    const key = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return
    if (document.querySelector('dialog[open]')) return
    event.preventDefault()
    if (key === 'y' || event.shiftKey) draft.redo()
    else draft.undo()
  }
</script>

<svelte:window {onkeydown} />

<div>
  <span class={['small', draft.saving === 'unsaved' ? 'complaint' : 'soft']} data-testid="saving">
    {WORDS[draft.saving]}
  </span>
  <button class="button small" disabled={!draft.canUndo} onclick={() => draft.undo()}>Undo</button>
  <button class="button small" disabled={!draft.canRedo} onclick={() => draft.redo()}>Redo</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-left: auto;
  }

  span {
    min-width: 3em;
    text-align: end;
  }
</style>
