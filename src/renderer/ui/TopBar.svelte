<script lang="ts">
  import type { Snippet } from 'svelte'
  import Bars from '~icons/game-icons/hamburger-menu'
  import CloseKey from './input/CloseKey.svelte'
  import Dialog from './Dialog.svelte'
  import Notices from './Notices.svelte'
  import PlayerBadge from './PlayerBadge.svelte'

  interface Props {
    children: Snippet
    /** The screen's buttons. Where text is too large for several, they fold into a menu. */
    end: Snippet
    /** Whether the player's name takes the focus, as it does on coming back from Players. */
    focusPlayer?: boolean
    /** The settings have no Players screen for the name to lead to. */
    inSettings?: boolean
  }
  const { children, end, focusPlayer = false, inSettings = false }: Props = $props()

  let menuOpen = $state(false)
  const closeMenu = () => (menuOpen = false)

  function closeAfterChoice({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('button')) closeMenu()
  }
</script>

<header>
  <div class="start">{@render children()}</div>
  <div class="end">{@render end()}</div>
  <button
    class="button quiet fold"
    aria-label="Menu"
    title="Menu"
    onclick={() => (menuOpen = true)}
  >
    <Bars aria-hidden="true" />
  </button>
  <PlayerBadge focused={focusPlayer} {inSettings} />
</header>
<Notices />

{#if menuOpen}
  <Dialog title="Menu" onclose={closeMenu}>
    <div class="menu" role="presentation" onclick={closeAfterChoice}>{@render end()}</div>
    <div class="actions">
      <button class="button" onclick={closeMenu}>Close <CloseKey /></button>
    </div>
  </Dialog>
{/if}

<style>
  header,
  .start,
  .end {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  header {
    flex: none;
    gap: var(--space-2);
    min-height: calc(3.5 * var(--fixed-rem));
    padding-inline: var(--space-4);
    border-bottom: 1px solid var(--panel);
    background: var(--bar);
  }

  .start {
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    min-width: 0;
  }

  .fold {
    display: none;
  }

  .menu {
    display: grid;
    gap: var(--space-2);
  }

  .menu :global(.button.quiet) {
    justify-content: start;
    padding-inline: var(--space-4);
    border-color: var(--line);
    color: var(--text);
  }

  /* There is room here for the words of a button that is only an icon in a narrow bar. */
  .menu :global(.button.quiet > span) {
    display: inline;
  }

  /* Tabs get a row of their own. */
  @container page (width < 54rem) {
    header:has(:global(nav.actions)) {
      flex-wrap: wrap;
      row-gap: 0;
      padding-block: var(--space-1);

      .start {
        display: contents;
      }

      .end {
        margin-left: auto;
      }

      :global(nav) {
        flex-basis: 100%;
        order: 1;
        gap: 0;
        font-size: var(--size-small);
      }
    }
  }

  @container page (width < 63rem) {
    .end:has(> :global(:nth-child(2))) {
      display: none;

      & + .fold {
        display: inline-flex;
      }
    }
  }
</style>
