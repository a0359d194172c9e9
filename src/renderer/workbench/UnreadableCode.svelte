<!-- @component Stands in for the editor while the player's code cannot be read. -->
<script lang="ts">
  import { takeFocus } from '../ui/focus'
  import ScrollBox from '../ui/ScrollBox.svelte'

  const { problem, onretry }: { problem: string; onretry: () => void } = $props()
</script>

<main class="panel">
  <h2 class="title">Your code cannot be opened now</h2>
  <ScrollBox label="The reason">
    <p>Turnstone has left it as it is.</p>
    <p class="soft selectable">{problem}</p>
  </ScrollBox>
  <div class="actions">
    <button class="button primary" onclick={onretry} {@attach takeFocus}>Try again</button>
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    width: min(36rem, 100% - var(--space-4));
    min-height: 0;
    margin: auto;
    overflow-wrap: anywhere;
  }
</style>
