<script lang="ts">
  import type { Player } from '../../../shared/player-calls'
  import { client } from '../../bridge/client.svelte'
  import { saveExport } from '../../bridge/exports'
  import NameDialog from './NameDialog.svelte'

  const { player, onclose }: { player: Player; onclose: () => void } = $props()
  let complaint = $state<string>()

  async function exportProfile() {
    complaint = saveExport(await client.call('exportPlayer', { player: player.id }))
  }

  async function deleteProfile() {
    const reply = await client.call('deletePlayer', { player: player.id })
    if (reply.ok) onclose()
    else complaint = reply.error.message
  }
</script>

<NameDialog
  title="Edit profile"
  name={player.name}
  verb="Rename"
  save={(name) => client.call('renamePlayer', { player: player.id, name })}
  {onclose}
>
  <div>
    <p class="soft">
      One file with all its games, code and settings, for another computer or a teacher.
    </p>
    <button class="button" onclick={exportProfile}>Export…</button>
    <p class="soft">A deleted profile can be restored.</p>
    <button class="button danger" onclick={deleteProfile}>Delete</button>
  </div>
  {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
</NameDialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-3);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    font-size: var(--size-small);
  }
</style>
