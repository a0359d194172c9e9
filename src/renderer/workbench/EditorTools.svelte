<!-- @component The row of buttons under the code. Its children are an editor's own. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    onundo: () => void
    /** The buttons for the whole program. */
    program: Snippet
    children?: Snippet
  }
  const { onundo, program, children }: Props = $props()
  const menuId = $props.id()

  function closeOnClick(menu: HTMLElement) {
    menu.addEventListener('click', () => menu.togglePopover(false))
  }
</script>

<div class="tools" role="group" aria-label="Editing">
  {@render children?.()}
  <button class="button quiet small undo" title="Take back the last change" onclick={onundo}>
    Undo
  </button>
  <button class="button quiet small more" popovertarget={menuId}>More</button>
  <div class="program" id={menuId} popover {@attach closeOnClick}>{@render program()}</div>
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.125rem var(--space-1);
    border-top: 1px solid var(--line);
    font-size: min(0.8125rem, var(--control-size));
  }

  .tools :global(.button.quiet.small) {
    padding-inline: 0.4em;
    font-size: inherit;
  }

  .undo {
    margin-right: auto;
  }

  .program {
    color: inherit;
  }

  /* With room for them, the menu's buttons stand in the row. */
  @container page (width >= 63rem) {
    .more {
      display: none;
    }

    .program {
      display: contents;
    }
  }

  @container page (width < 63rem) {
    .program:popover-open {
      display: grid;
      margin: 0;
      padding: var(--space-2);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-small);
      background: var(--raised);
      box-shadow: var(--shadow);
      inset: auto;
      position-area: top span-left;
    }
  }
</style>
