<script lang="ts">
  import type { Snippet } from 'svelte'
  import Heart from '~icons/game-icons/hearts'
  import Broken from '~icons/game-icons/broken-heart'
  import Bar from '../../ui/Bar.svelte'

  const { health, maxHealth, children }: { health: number; maxHealth: number; children: Snippet } =
    $props()

  /** More hearts than this cannot be counted at a glance. */
  const MOST_HEARTS = 20
</script>

<section class="panel">
  <header>
    <h2 class="label">Health</h2>
    <p><strong>{health}</strong> <span class="soft">/ {maxHealth}</span></p>
  </header>
  {#if maxHealth <= MOST_HEARTS}
    <div
      class="meter"
      role="meter"
      aria-label="Health"
      aria-valuenow={health}
      aria-valuemin={0}
      aria-valuemax={maxHealth}
    >
      {#each { length: maxHealth }, index (index)}
        {#if index < health}<span><Heart /></span>{:else}<span class="lost"><Broken /></span>{/if}
      {/each}
    </div>
  {:else}
    <Bar label="Health" value={health} most={maxHealth} colour="var(--red)" />
  {/if}
  {@render children()}
</section>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-1);
  }

  .meter {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    row-gap: var(--space-1);
    color: var(--red);
    font-size: var(--heart, calc(1.55 * var(--fixed-rem)));
  }

  span {
    display: inline-flex;
  }

  .lost {
    color: var(--line-strong);
    opacity: 0.45;
    animation: lose 0.6s;
  }

  @keyframes lose {
    from {
      color: var(--text);
      opacity: 1;
      scale: 1.4;
    }
  }
</style>
