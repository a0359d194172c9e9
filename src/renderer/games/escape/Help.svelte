<script lang="ts">
  import HelpPoints from '../../ui/HelpPoints.svelte'
  import KeyHints from '../../ui/KeyHints.svelte'
  import type { Look } from '../../ui/look'
  import { keyHints } from './hints'
  import { LOOKS } from './looks'

  const POINTS: [Look, string][] = [
    [
      LOOKS.exit,
      'Reach the stairs with some health left. They do not save you from an enemy standing on them.',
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
    [
      LOOKS.crate,
      'Walk into a crate to push it. It blocks enemies, fills a pit, or holds down the plate that opens a gate.',
    ],
  ]
</script>

<HelpPoints points={POINTS} />
<KeyHints hints={keyHints()} />
