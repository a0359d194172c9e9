<script lang="ts">
  import type { Snippet } from 'svelte'
  import { client } from '../bridge/client.svelte'
  import { WORKBENCH } from './input/controls'
  import { hint } from './input/hints'
  import KeyHints from './KeyHints.svelte'

  /** The points, as items of a list. */
  const { children }: { children: Snippet } = $props()

  const IN_TEXT = [
    { keys: ['Ctrl', 'Space'], does: 'suggest a command' },
    { keys: ['Tab'], does: 'take it, or indent' },
    { keys: ['Esc', 'Tab'], does: 'leave the editor' },
  ]
  const IN_BLOCKS = [
    { keys: ['T'], does: 'go to the toolbox' },
    { keys: ['↑', '↓', '←', '→'], does: 'choose a block, or its place' },
    { keys: ['Enter'], does: 'take it, put it down, or type in it' },
    { keys: ['M'], does: 'move it' },
    { keys: ['Delete'], does: 'remove it' },
  ]
</script>

<ul>{@render children()}</ul>
<KeyHints
  hints={[
    hint(WORKBENCH.run, 'run'),
    ...(client.preferences.language === 'blocks' ? IN_BLOCKS : IN_TEXT),
  ]}
/>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
  }
</style>
