<script lang="ts">
  import type { Snippet } from 'svelte'
  import { WORKBENCH } from './input/controls'
  import { hint } from './input/hints'
  import KeyHints from './KeyHints.svelte'

  /** The points, as items of a list. */
  const { children }: { children: Snippet } = $props()
</script>

<ul>{@render children()}</ul>
<KeyHints
  hints={[
    hint(WORKBENCH.run, 'run'),
    { keys: ['Ctrl', 'Space'], does: 'suggest a command' },
    { keys: ['Tab'], does: 'take it, or indent' },
    { keys: ['Esc', 'Tab'], does: 'leave the editor' },
  ]}
/>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
  }
</style>
