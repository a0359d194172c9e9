<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    wide?: boolean
    /** Its children are a whole screen, with a heading of their own. */
    screen?: boolean
    onclose: () => void
    children: Snippet
  }
  const { title, wide = false, screen = false, onclose, children }: Props = $props()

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
  class={['panel', { wide, screen }]}
  aria-label={title}
  oncancel={closed}
  onclose={closed}
  {@attach showModal}
>
  {#if !screen}<h2 class="title">{title}</h2>{/if}
  {@render children()}
</dialog>

<style>
  dialog {
    width: 29rem;
    max-width: calc(100% - var(--space-4));
    max-height: calc(100% - var(--space-4) - var(--keyboard, 0px));
    bottom: var(--keyboard, 0);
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

  dialog:where(:not(.screen)) > :global(*) {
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

  /* What is inside fits itself to the dialog as it would to a window. */
  dialog.screen {
    gap: 0;
    width: 62rem;
    height: max(46rem, 85%);
    padding: 0;
    overflow: hidden;
    background: var(--page);
    container: page / size;
  }

  dialog::backdrop {
    background: var(--scrim);
  }
</style>
