<script lang="ts">
  /** Code stands between backticks. */
  const { text }: { text: string } = $props()
</script>

{#each text.split('`') as part, index (index)}
  {#if index % 2}<code>{part}</code>{:else}{part}{/if}
{/each}
