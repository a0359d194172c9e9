<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { saveExport } from '../bridge/exports'

  async function exportProfile() {
    const complaint = saveExport(await client.call('exportPlayer', { player: client.profile }))
    if (complaint) client.warn({ id: 'export', message: complaint })
  }
</script>

{#if client.player}
  <button class="button small" data-once onclick={exportProfile}>Export profile</button>
{/if}
