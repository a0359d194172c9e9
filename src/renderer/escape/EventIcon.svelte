<script lang="ts">
  import Heart from '~icons/game-icons/broken-heart'
  import type { Event } from '../../games/escape/rules'
  import type { Look } from './looks'
  import PieceIcon from './PieceIcon.svelte'

  const SUBJECTS: Partial<Record<Event['type'], Look>> = {
    won: 'exit',
    drank: 'potion',
    'took-key': 'key',
    unlocked: 'door',
    'locked-out': 'door',
  }

  const { event }: { event: Event } = $props()
</script>

{#if 'damage' in event || event.type === 'lost'}
  <span aria-hidden="true"><Heart /></span>
{:else}
  <PieceIcon look={'kind' in event ? event.kind : (SUBJECTS[event.type] ?? 'player')} />
{/if}

<style>
  span {
    display: inline-flex;
    color: var(--red);
    font-size: 1.3em;
  }
</style>
