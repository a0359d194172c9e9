<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { KEY_PRESETS } from '../common/key-presets'
  import KeyHints from '../common/KeyHints.svelte'
  import type { Look } from './looks'
  import PieceIcon from './PieceIcon.svelte'

  const POINTS: [Look, string][] = [
    [
      'exit',
      'Reach the gate with some health left. It does not save you from an enemy standing in it.',
    ],
    [
      'player',
      'Each turn you step one cell: use the keys, or click next to you. Walking into a wall turns you round on the spot, and is the only way to wait.',
    ],
    [
      'monster',
      'Enemies move at the same moment as you. The arrow shows an enemy’s heading, but it may pick a new one first. The monster does so twice as often as the bug.',
    ],
    [
      'bug',
      'An enemy hurts only if it ends the turn on your cell. Swapping places with one is safe.',
    ],
  ]
</script>

<ul>
  {#each POINTS as [look, point] (look)}
    <li><PieceIcon {look} size="2.25rem" />{point}</li>
  {/each}
</ul>
<KeyHints
  hints={[...KEY_PRESETS[client.preferences.keys].hints, { keys: ['N'], does: 'new game' }]}
/>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
</style>
