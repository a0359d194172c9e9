<script lang="ts">
  import HelpPoints from '../../ui/HelpPoints.svelte'
  import KeyHints from '../../ui/KeyHints.svelte'
  import { keyHints } from './hints'
  import type { Look } from '../../ui/look'
  import { ENEMY_LOOKS, HINT_LOOKS, ROOM_LOOKS } from './looks'

  const POINTS: [Look, string][] = [
    [
      ENEMY_LOOKS.dragon,
      'Find Ignarax and kill it. It is far too strong for a new hero, so explore first.',
    ],
    [
      HINT_LOOKS.silence,
      'Each door hints at what is behind it. Hints never lie, but silence may be a trap or a treasure.',
    ],
    [
      ROOM_LOOKS.combat,
      'An enemy shows its next move before you choose, and each choice shows what it will do. A Warrior’s guard or a Rogue’s dodge is best kept for the great blows.',
    ],
    [
      ROOM_LOOKS.treasure,
      'A treasury gives one thing of two. Weapons and armour do nothing until you equip them.',
    ],
    [
      ROOM_LOOKS.healing,
      'A spring heals once, and waits until you want it. Pick a room on the map to walk there.',
    ],
    [
      ROOM_LOOKS.elite,
      'Adventure has five floors, each with a boss. Skills cost Fury, Mana or Guile, the arrows pick a target, and each level offers a perk. Details explains all that is on the screen.',
    ],
  ]
</script>

<HelpPoints points={POINTS} />
<KeyHints hints={keyHints()} />
