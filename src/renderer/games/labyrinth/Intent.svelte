<script lang="ts">
  import type { Stance } from '../../../games/labyrinth/hero'
  import type { EnemyView } from '../../../games/labyrinth/view'
  import { describeBreath, describeIntent } from '../../../games/labyrinth/words'

  const { enemy, stance }: { enemy: EnemyView; stance: Stance } = $props()
</script>

<p
  class={{ great: ['breath', 'smash'].includes(enemy.intent), harmless: enemy.damage === 0 }}
  data-testid="intent"
>
  <strong>Next: {describeIntent(enemy, stance)}</strong>
  {#if enemy.breathIn}<small class="soft">{describeBreath(enemy)}</small>{/if}
</p>

<style>
  p {
    display: grid;
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--ember);
    border-radius: 1.25rem;
    background: var(--bar);
    line-height: 1.25;
    text-align: center;
  }

  .great {
    background: var(--ember);
    box-shadow: 0 0 1.5rem var(--ember);
    color: var(--ink);
  }

  .harmless {
    border: 1px dashed var(--teal);
  }

  @container scene (width < 36rem) or (height < 19rem) {
    p {
      padding-inline: var(--space-2);
      border-radius: var(--radius);
      line-height: 1.1;
    }
  }
</style>
