<script lang="ts">
  import Star from './Star.svelte'

  const { count }: { count: number } = $props()
</script>

<span role="img" aria-label="{count} of 3 stars">
  {#each { length: 3 }, index (index)}<Star earned={index < count} />{/each}
</span>

<style>
  span {
    display: inline-flex;
  }
</style>
