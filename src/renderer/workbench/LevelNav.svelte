<script lang="ts">
  import type { CourseSummary } from '../../shared/programs'
  import StarRow from '../common/StarRow.svelte'

  interface Props {
    levels: CourseSummary['levels']
    current: string | undefined
    onopen: (level: string) => void
  }
  const { levels, current, onopen }: Props = $props()
</script>

<nav aria-label="Levels">
  {#each levels as { id, title, stars }, index (id)}
    <button
      {title}
      aria-label="Level {index + 1}: {title}, {stars} of 3 stars"
      aria-current={id === current}
      onclick={() => onopen(id)}
    >
      <b class={{ passed: stars > 0 }}>{index + 1}</b>
      <StarRow count={stars} />
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    gap: var(--space-2);
    margin-inline: auto;
    padding-inline: var(--space-4);
  }

  button {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    font-size: 0.7rem;
  }

  b {
    display: grid;
    place-content: center;
    width: 1.8rem;
    height: 1.8rem;
    border-radius: 50%;
    background: var(--raised);
    font: 600 1rem var(--font-title);
  }

  .passed {
    background: var(--green);
    color: var(--panel);
  }

  [aria-current='true'] b {
    background: var(--gold);
    box-shadow: 0 0 0 2px var(--text);
    color: var(--ink);
  }
</style>
