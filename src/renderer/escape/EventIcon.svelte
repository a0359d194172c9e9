<script lang="ts">
  import Heart from '~icons/game-icons/broken-heart'
  import type { Event } from '../../games/escape/rules'
  import PieceIcon from './PieceIcon.svelte'

  const { event }: { event: Event } = $props()
</script>

{#if event.type === 'hit' || event.type === 'lost'}
  <span aria-hidden="true"><Heart /></span>
{:else if event.type === 'won'}
  <PieceIcon look="exit" />
{:else}
  <PieceIcon look={'kind' in event ? event.kind : 'player'} />
{/if}

<style>
  span {
    display: inline-flex;
    color: var(--red);
    font-size: 1.3em;
  }
</style>
