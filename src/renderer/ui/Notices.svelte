<script lang="ts">
  import Warning from '~icons/game-icons/hazard-sign'
  import { client } from '../bridge/client.svelte'
  import ExportButton from './ExportButton.svelte'
  import ScrollBox from './ScrollBox.svelte'

  // One at a time, so that a folder full of damaged files cannot push the game off the screen.
  const notice = $derived(client.notices[0])
  const others = $derived(client.notices.length - 1)
</script>

{#if notice}
  <aside aria-label="Notice">
    <Warning aria-hidden="true" />
    <ScrollBox label="Message"><p class="selectable" role="alert">{notice.message}</p></ScrollBox>
    {#if notice.offersExport}<ExportButton />{/if}
    <button class="button small" data-once onclick={() => client.dismiss(notice.id)}>
      {others > 0 ? `Next (${others} more)` : 'Dismiss'}
    </button>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-5);
    border-bottom: 1px solid var(--ember);
    background: color-mix(in srgb, var(--ember) 16%, var(--page));
    color: var(--ember);
    font-size: var(--size-large);
  }

  p,
  aside > :global(button) {
    color: var(--text);
    font-size: var(--size-small);
  }

  aside > :global(.scroll-box) {
    flex: 1;
    max-height: 13vh;
  }
</style>
