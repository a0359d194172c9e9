<script lang="ts">
  import { counted } from '../../../base/words'
  import { DAYS_BEFORE_ERASING } from '../../../shared/erasing'
  import type { DeletedPlayer } from '../../../shared/player-calls'
  import { client } from '../../bridge/client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { describeTime } from '../../ui/describe-time'

  const { onclose }: { onclose: () => void } = $props()
  let doomed = $state.raw<DeletedPlayer>()
  let complaint = $state<string>()

  async function change(call: 'restorePlayer' | 'erasePlayer', { id }: DeletedPlayer) {
    const reply = await client.call(call, { player: id })
    doomed = undefined
    complaint = reply.ok ? undefined : reply.error.message
    if (reply.ok) onclose()
  }

  const describeWork = ({ holds }: DeletedPlayer) =>
    holds
      ? `${counted(holds.games, 'game')}, ${counted(holds.programs, 'program')}, ${counted(holds.stars, 'star')}`
      : 'Some of its work cannot be read'
</script>

{#await client.call('deletedPlayers', {}) then reply}
  <Dialog title="Deleted profiles" wide {onclose}>
    <p class="soft">
      A profile can be erased {DAYS_BEFORE_ERASING} days after it was deleted, so that its owner has time
      to restore it.
    </p>
    <ul>
      {#each reply.ok ? reply.value : [] as player (player.id)}
        <li>
          <div>
            <strong><bdi class="selectable">{player.name}</bdi></strong>
            <p class="soft">
              {describeWork(player)}. Deleted {describeTime(player.deletedAt ?? '')}.
            </p>
          </div>
          <button class="button small" onclick={() => change('restorePlayer', player)}>
            Restore<span class="unseen"> {player.name}</span>
          </button>
          {#if player.daysUntilErasable > 0}
            <p class="soft">Erase in {counted(player.daysUntilErasable, 'day')}</p>
          {:else}
            <button class="button small danger" onclick={() => (doomed = player)}>
              Erase<span class="unseen"> {player.name}</span>…
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
    <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
  </Dialog>
{/await}

{#if doomed}
  {const player = $derived(doomed)}
  <Dialog title="Erase for good?" onclose={() => (doomed = undefined)}>
    <p class="selectable">
      All the work of <strong><bdi>{player.name}</bdi></strong> will leave this computer. This cannot
      be undone.
    </p>
    <p class="soft">{describeWork(player)}.</p>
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
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  li div {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }

  li p {
    font-size: var(--size-small);
  }

  .button.small {
    gap: 0;
  }
</style>
