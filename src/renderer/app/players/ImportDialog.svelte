<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import { takeFocus } from '../../ui/focus'
  import { imports } from './imports.svelte'

  const { clash, outcomes, count, waiting } = $derived(imports)
  /** Esc closes a dialog whatever the page says, so it is shown afresh while files are waiting. */
  let escapes = $state(0)

  function onclose() {
    clash?.answer('skip')
    imports.dismiss()
    escapes++
  }

  const bringIntoView = (element: HTMLElement) => element.scrollIntoView({ block: 'nearest' })
</script>

{#key escapes}
  <Dialog title="Import" {onclose}>
    <div role="status">
      {#each outcomes as { message, failed }, index (index)}
        <p class={failed ? 'complaint' : 'selectable'}>{message}</p>
      {/each}
      {#if clash}
        <p class="selectable" {@attach bringIntoView}>
          <strong><bdi>{clash.name}</bdi></strong> is on this computer already. If you replace that profile,
          it goes among the deleted ones, and can be restored.
        </p>
      {:else if waiting > 0}
        <p class="soft">Importing {outcomes.length + 1} of {count}…</p>
      {/if}
    </div>
    <div class="actions">
      {#if clash}
        <button
          class="button primary"
          onclick={() => clash.answer('keep-both')}
          {@attach takeFocus}
        >
          Keep both
        </button>
        {#if waiting > 1}
          <button class="button" onclick={() => clash.answer('keep-all')}>Keep all</button>
        {/if}
        <button class="button" onclick={() => clash.answer('replace')}>Replace</button>
        <button class="button" onclick={() => clash.answer('skip')}>Skip</button>
      {:else if waiting === 0}
        <button class="button primary" onclick={imports.dismiss} {@attach takeFocus}>Done</button>
      {/if}
    </div>
  </Dialog>
{/key}

<style>
  [role='status'] {
    display: grid;
    gap: var(--space-2);
  }
</style>
