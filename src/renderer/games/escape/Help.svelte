<script lang="ts">
  import HelpPoints from '../../ui/HelpPoints.svelte'
  import KeyHints from '../../ui/KeyHints.svelte'
  import type { Look } from '../../ui/look'
  import { keyHints } from './hints'
  import { LOOKS } from './looks'

  const POINTS: [Look, string][] = [
    [
      LOOKS.exit,
      'Reach the gate with some health left. It does not save you from an enemy standing in it.',
    ],
    [
      LOOKS.player,
      'Each turn you step one cell: use the keys, click next to you, or tap or swipe. Walking into a wall turns you round on the spot, and is the only way to wait.',
    ],
    [
      LOOKS.monster,
      'Enemies move at the same moment as you. The arrow shows an enemy’s heading, but some may pick a new one first. Hatched cells show the exact chance of an enemy landing there.',
    ],
    [
      LOOKS.bug,
      'An enemy hurts only if it ends the turn on your cell. Swapping places with one is safe.',
    ],
  ]
</script>

<HelpPoints points={POINTS} />
<KeyHints hints={keyHints()} />
