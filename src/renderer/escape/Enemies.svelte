<script lang="ts">
  import type { EnemyView } from '../../games/escape/rules'
  import { describeDamage, describeHabit } from '../../games/escape/words'
  import PieceIcon from './PieceIcon.svelte'

  const { enemies }: { enemies: readonly EnemyView[] } = $props()
</script>

<section class="panel">
  <h2 class="label">In the room</h2>
  <ul>
    {#each enemies as enemy, index (index)}
      <li>
        <PieceIcon look={enemy.kind} size="2rem" />
        <div>
          <p><strong>{enemy.kind}</strong> <span class="soft">facing {enemy.heading}</span></p>
          <p class="soft small">{describeDamage(enemy)}. {describeHabit(enemy)}.</p>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  strong {
    text-transform: capitalize;
  }

  .small {
    font-size: var(--size-small);
    line-height: 1.25;
  }
</style>
