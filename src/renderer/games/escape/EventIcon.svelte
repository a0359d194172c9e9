<script lang="ts">
  import Heart from '~icons/game-icons/broken-heart'
  import type { Event } from '../../../games/escape/rules'
  import Glyph from '../../ui/Glyph.svelte'
  import { look } from '../../ui/look'
  import { LOOKS, type Subject } from './looks'

  const SUBJECTS: Partial<Record<Event['type'], Subject>> = {
    won: 'exit',
    pushed: 'crate',
    filled: 'crate',
    'gate-opened': 'gate',
    'gate-shut': 'gate',
    drank: 'potion',
    'took-key': 'key',
    unlocked: 'door',
    'locked-out': 'door',
  }

  const { event }: { event: Event } = $props()
</script>

{#if 'damage' in event || event.type === 'lost'}
  <Glyph look={look(Heart, 'red')} />
{:else}
  <Glyph look={LOOKS['kind' in event ? event.kind : (SUBJECTS[event.type] ?? 'player')]} />
{/if}
