<script lang="ts">
  import BotHelp from '../../ui/BotHelp.svelte'
</script>

<BotHelp
  actions={['moveUp()', 'moveDown()', 'moveLeft()', 'moveRight()', 'keepGoing()', 'move("up")']}
  questions={[
    'look()',
    'isPlaying()',
    'canMove("up")',
    'isSafe("up")',
    'exitIs("up")',
    'danger("up")',
    'myHealth()',
  ]}
/>
