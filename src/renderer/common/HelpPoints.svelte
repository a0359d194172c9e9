<script lang="ts" generics="Look">
  import type { Snippet } from 'svelte'

  const { points, icon }: { points: readonly [Look, string][]; icon: Snippet<[Look]> } = $props()
</script>

<ul>
  {#each points as [look, point] (point)}<li>{@render icon(look)}{point}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
</style>
