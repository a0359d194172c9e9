<script lang="ts">
  import Heart from '~icons/game-icons/hearts'
  import Broken from '~icons/game-icons/broken-heart'

  const { health, maxHealth }: { health: number; maxHealth: number } = $props()

  /** More hearts than this cannot be counted at a glance. */
  const MOST_HEARTS = 20
</script>

<section class="panel">
  <header>
    <h2 class="label">Health</h2>
    <p><strong>{health}</strong> <span class="soft">/ {maxHealth}</span></p>
  </header>
  <div
    class="meter"
    role="meter"
    aria-label="Health"
    aria-valuenow={health}
    aria-valuemin={0}
    aria-valuemax={maxHealth}
  >
    {#if maxHealth <= MOST_HEARTS}
      {#each { length: maxHealth }, index (index)}
        {#if index < health}<span><Heart /></span>{:else}<span class="lost"><Broken /></span>{/if}
      {/each}
    {:else}
      <div class="bar"><div style:scale="{health / maxHealth} 1"></div></div>
    {/if}
  </div>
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
    font-size: 1.55rem;
  }

  span {
    display: inline-flex;
  }

  .lost {
    color: var(--line-strong);
    opacity: 0.45;
    animation: lose 0.6s;
  }

  .bar {
    grid-column: 1 / -1;
    height: 0.9rem;
    margin-block: var(--space-1);
    overflow: hidden;
    border-radius: 1rem;
    background: var(--well);
  }

  .bar div {
    height: 100%;
    background: var(--red);
    transform-origin: left;
    transition: scale 0.3s;
  }

  @keyframes lose {
    from {
      color: var(--text);
      opacity: 1;
      scale: 1.4;
    }
  }
</style>
