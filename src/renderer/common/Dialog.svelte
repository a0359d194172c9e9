<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    wide?: boolean
    onclose: () => void
    children: Snippet
  }
  const { title, wide = false, onclose, children }: Props = $props()
  const titleId = $props.id()

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement
    dialog.showModal()
    // Removing a dialog, unlike closing it, does not hand the focus back.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus()
    }
  }

  /** The event comes late, perhaps after another dialog has taken this one's place. */
  function closed({ currentTarget }: Event & { currentTarget: HTMLDialogElement }) {
    if (currentTarget.isConnected) onclose()
  }
</script>

<dialog class={['panel', { wide }]} aria-labelledby={titleId} onclose={closed} {@attach showModal}>
  <h2 class="title" id={titleId}>{title}</h2>
  {@render children()}
</dialog>

<style>
  dialog {
    width: 29rem;
    max-width: calc(100% - 1rem);
    max-height: calc(100% - 1rem);
    padding: var(--space-5);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog[open] {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  dialog > :global(form) {
    display: grid;
    gap: var(--space-3);
  }

  .wide {
    width: 42rem;
  }

  dialog::backdrop {
    background: var(--scrim);
  }
</style>
