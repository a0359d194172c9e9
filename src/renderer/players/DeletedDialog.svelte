<script lang="ts">
  import type { Player } from '../../shared/player-calls'
  import { client } from '../bridge/client.svelte'
  import Dialog from '../common/Dialog.svelte'

  const { players, onclose }: { players: readonly Player[]; onclose: () => void } = $props()
  let doomed = $state.raw<Player>()
  let complaint = $state<string>()

  async function change(call: 'restorePlayer' | 'erasePlayer', { id }: Player) {
    const reply = await client.call(call, { player: id })
    doomed = undefined
    complaint = reply.ok ? undefined : reply.error.message
    if (reply.ok) onclose()
  }
</script>

<Dialog title="Deleted profiles" {onclose}>
  <ul>
    {#each players as player (player.id)}
      <li>
        <bdi class="selectable">{player.name}</bdi>
        <button class="button small" onclick={() => change('restorePlayer', player)}>
          Restore<span class="unseen"> {player.name}</span>
        </button>
        <button class="button small danger" onclick={() => (doomed = player)}>
          Erase<span class="unseen"> {player.name}</span>…
        </button>
      </li>
    {/each}
  </ul>
  {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
  <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
</Dialog>

{#if doomed}
  {const player = $derived(doomed)}
  <Dialog title="Erase for good?" onclose={() => (doomed = undefined)}>
    <p class="selectable">
      All the games and code of <strong><bdi>{player.name}</bdi></strong> will leave this computer. This
      cannot be undone.
    </p>
    <div class="actions">
      <button class="button primary" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button danger" onclick={() => change('erasePlayer', player)}>Erase</button>
    </div>
  </Dialog>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
  }

  bdi {
    margin-right: auto;
  }

  .button.small {
    gap: 0;
  }
</style>
