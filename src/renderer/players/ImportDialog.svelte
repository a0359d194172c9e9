<script lang="ts">
  import Dialog from '../common/Dialog.svelte'
  import { takeFocus } from '../common/focus'
  import { dialogs } from '../shell/dialogs.svelte'
  import type { Imports } from './imports.svelte'

  const { imports }: { imports: Imports } = $props()
  const { clash } = $derived(imports)
</script>

<Dialog title="Import" onclose={dialogs.close}>
  <div role="status">
    {#each imports.outcomes as { message, failed }, index (index)}
      <p class={failed ? 'complaint' : 'selectable'}>{message}</p>
    {/each}
    {#if clash}
      <p class="selectable">
        <strong><bdi>{clash.name}</bdi></strong> is on this computer already. If you replace that profile,
        it goes among the deleted ones, and can be restored.
      </p>
    {:else if !imports.done}
      <p class="soft">Importing {imports.outcomes.length + 1} of {imports.files.length}…</p>
    {/if}
  </div>
  <div class="actions">
    {#if clash}
      <button class="button primary" onclick={() => clash.answer('keep-both')} {@attach takeFocus}>
        Keep both
      </button>
      <button class="button" onclick={() => clash.answer('replace')}>Replace</button>
      <button class="button" onclick={() => clash.answer(undefined)}>Skip</button>
    {:else if imports.done}
      <button class="button primary" onclick={dialogs.close} {@attach takeFocus}>Done</button>
    {/if}
  </div>
</Dialog>

<style>
  [role='status'] {
    display: grid;
    gap: var(--space-2);
  }
</style>
