<script lang="ts">
  import type { Player } from '../../shared/player-calls'
  import { client } from '../bridge/client.svelte'
  import Avatar from './Avatar.svelte'
  import { route } from './route.svelte'
  import { takeFocus } from './focus'

  const { focused, inSettings }: { focused: boolean; inSettings: boolean } = $props()

  /** These screens are about everyone, and a name on them would be taken for a pupil's. */
  const aboutEveryone = $derived(!route.replay && ['players', 'class'].includes(route.page ?? ''))
  const player = $derived(aboutEveryone && !inSettings ? undefined : client.player)
  const hasOthers = $derived(client.players.some((other) => other !== player && !other.deleted))
</script>

{#snippet who(player: Player)}
  <Avatar {player} /><bdi class="cut">{player.name}</bdi>
{/snippet}

{#if player && inSettings}
  <p title={player.name} data-testid="player">{@render who(player)}</p>
{:else if player}
  <button
    class="button quiet"
    title={player.name}
    data-testid="player"
    onclick={() => route.showPage('players')}
    {@attach focused && takeFocus}
  >
    {@render who(player)}
    <span class="unseen">is playing{hasOthers ? '. Change player' : ''}</span>
  </button>
{/if}

<style>
  p,
  .button.quiet {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    color: var(--text);
    font-size: var(--size-small);
    font-weight: 600;
  }

  bdi {
    max-width: max(10vw, 4.25rem);
  }
</style>
