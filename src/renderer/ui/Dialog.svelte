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

  /** `cancel` comes with Esc itself. `close` comes late, perhaps after another dialog has taken this one's place. */
  function closed({ currentTarget }: Event & { currentTarget: HTMLDialogElement }) {
    if (currentTarget.isConnected) onclose()
  }
</script>

<dialog
  class={['panel', { wide }]}
  aria-labelledby={titleId}
  oncancel={closed}
  onclose={closed}
  {@attach showModal}
>
  <h2 class="title" id={titleId}>{title}</h2>
  {@render children()}
</dialog>

<style>
  dialog {
    width: 29rem;
    max-width: calc(100% - var(--space-4));
    max-height: calc(100% - var(--space-4));
    scroll-padding-bottom: 4rem;
    padding: var(--space-5);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog[open],
  dialog > :global(form) {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
  }

  dialog > :global(form) {
    gap: var(--space-3);
  }

  dialog > :global(*) {
    flex: none;
  }

  /* The way out stays in sight while the rest scrolls. */
  dialog > :global(.actions:last-child),
  dialog > :global(form:last-child > .actions) {
    position: sticky;
    z-index: 2;
    bottom: 0;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-5)) 0;
    padding: var(--space-2) var(--space-5) var(--space-5);
    background: var(--panel);
  }

  dialog:has(> :global(.actions:last-child), > :global(form:last-child > .actions)) {
    padding-bottom: 0;
  }

  .wide {
    width: 42rem;
  }

  dialog::backdrop {
    background: var(--scrim);
  }
</style>
