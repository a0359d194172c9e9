<script lang="ts">
  import HelpPoints from '../common/HelpPoints.svelte'
  import KeyHints from '../common/KeyHints.svelte'
  import { keyHints } from './hints'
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
      'Enemies move at the same moment as you. The arrow shows an enemy’s heading, but some may pick a new one first. Hatched cells show the exact chance of an enemy landing there.',
    ],
    [
      'bug',
      'An enemy hurts only if it ends the turn on your cell. Swapping places with one is safe.',
    ],
  ]
</script>

<HelpPoints points={POINTS}>
  {#snippet icon(look)}<PieceIcon {look} size="2.25rem" />{/snippet}
</HelpPoints>
<KeyHints hints={keyHints()} />
