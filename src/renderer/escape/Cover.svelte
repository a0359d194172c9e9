<script lang="ts">
  import type { View } from '../../games/escape/rules'
  import Board from './Board.svelte'

  const { view }: { view: View | undefined } = $props()

  const POSTER: View = {
    title: '',
    rows: 3,
    columns: 5,
    exit: [1, 4],
    health: 1,
    maxHealth: 1,
    player: { at: [1, 1], heading: 'east' },
    enemies: [
      { kind: 'monster', at: [0, 3], heading: 'south', damage: 'all', turnChance: 0 },
      { kind: 'bug', at: [2, 2], heading: 'west', damage: 0, turnChance: 0 },
    ],
  }
</script>

<div><Board view={view ?? POSTER} /></div>

<style>
  div {
    display: grid;
    min-height: 0;
    padding: var(--space-5);
    background: radial-gradient(color-mix(in srgb, var(--ember) 16%, transparent), transparent 70%);
  }
</style>
