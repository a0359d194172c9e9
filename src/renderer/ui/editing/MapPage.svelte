<!-- @component The frame of a map that is being painted: its settings above, and its tools below. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte'
  import type { Brush } from './brush.svelte'

  interface Props {
    brush: Brush<Id>
    icon: Snippet<[Id]>
    settings: Snippet
    /** The settings of the tool in hand. */
    toolSettings?: Snippet
    children: Snippet
  }
  const { brush, icon, settings, toolSettings, children }: Props = $props()

  const take = (tool: typeof brush.tool) => (brush.tool = tool)
</script>

<div class="page">
  <div class="row">{@render settings()}</div>
  <div class="map">{@render children()}</div>
  <div class="tools" role="group" aria-label="Pieces">
    {#each brush.tools as tool (tool.id)}
      <button
        class="button"
        title="{tool.name} (type {tool.key} on the map)"
        aria-pressed={tool === brush.tool}
        onclick={() => take(tool)}
      >
        <span class="icon" aria-hidden="true">{@render icon(tool.id)}</span>
        {tool.name}
      </button>
    {/each}
  </div>
  <div class="row help">
    <p class="soft small" aria-live="polite">{brush.tool.help}</p>
    {@render toolSettings?.()}
  </div>
</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template: auto minmax(calc(12 * var(--fixed-rem)), 1fr) auto auto / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  /* The map must not jump when a tool brings settings of its own. */
  .help {
    min-height: max(2.8rem, var(--finger, 0px));
  }

  .help p {
    flex: 1 1 12rem;
  }

  .map {
    position: relative;
    display: grid;
    container: map / size;
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
    gap: var(--space-1);
  }

  button {
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding: var(--space-1) 0;
    font-size: var(--size-label);
    line-height: 1.2;
    white-space: normal;
  }

  [aria-pressed='true'] {
    border-color: var(--primary);
    box-shadow: inset 0 0 0 2px var(--primary);
  }

  .icon {
    display: grid;
    place-items: center;
    width: calc(2 * var(--fixed-rem));
    height: calc(2 * var(--fixed-rem));
  }
</style>
