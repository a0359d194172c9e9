<script lang="ts">
  import Glyph from './Glyph.svelte'
  import type { Look } from './look'

  const { points }: { points: readonly [Look, string][] } = $props()
</script>

<ul>
  {#each points as [look, point] (point)}<li>
      <Glyph {look} size="var(--size-title)" />{point}
    </li>{/each}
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
