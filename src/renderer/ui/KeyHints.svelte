<script lang="ts">
  import type { KeyHint } from './keyboard'

  const { hints }: { hints: readonly KeyHint[] } = $props()
</script>

<ul aria-label="Keys">
  {#each hints.filter(({ keys }) => keys.length > 0) as { keys, does } (does)}
    <li>
      {#each keys as key, index (index)}<kbd>{key}</kbd>{/each}
      {does}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-4);
    color: var(--text-soft);
    font-size: var(--size-small);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  kbd:last-of-type {
    margin-right: 0.15em;
  }
</style>
