<script lang="ts">
  import BotHelp from '../../ui/BotHelp.svelte'
</script>

<BotHelp
  actions={[
    'go("north")',
    'attack()',
    'useSkill()',
    'choose("Defend")',
    'flee()',
    'rest()',
    'take("Iron Shield")',
    'useItem("Health Potion")',
    'equip("Rusty Sword")',
    'unequip("Rusty Sword")',
  ]}
  questions={[
    'look()',
    'isPlaying()',
    'inFight()',
    'skillReady()',
    'canRest()',
    'canGo("north")',
    'hasItem("Health Potion")',
    'myHealth()',
  ]}
/>
