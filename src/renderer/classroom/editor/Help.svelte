<script lang="ts">
  const POINTS = [
    [
      'Packs',
      'Levels go in a pack, which is saved as you work. “Save for pupils” makes the one file that you hand out.',
    ],
    [
      'Painting',
      'Choose a piece under the map, then click, tap or drag. A right click erases. Ctrl+Z undoes.',
    ],
    [
      'By keyboard',
      'On the map, the arrows move, Space paints, Shift with an arrow paints a line, and Delete erases. Each piece has a letter, which its button’s tip shows.',
    ],
    [
      'Kick-offs',
      'A Striker level may have several, and one program must score in them all. Make them differ, so that pupils need a loop or a question.',
    ],
    [
      'The check',
      'It says whether the level can be won, as you draw. A level marked ✕ must be mended before the pack is handed out.',
    ],
    ['Par', 'A room’s par is worked out for you. In Striker, your own solution sets it.'],
  ]
</script>

<dl>
  {#each POINTS as [name, text] (name)}
    <dt>{name}</dt>
    <dd>{text}</dd>
  {/each}
</dl>

<style>
  dt {
    font-weight: 700;
  }

  dd + dt {
    margin-top: var(--space-2);
  }
</style>
