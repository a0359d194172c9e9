<script lang="ts">
  import type { Playback } from './playback.svelte'

  const { playback }: { playback: Playback } = $props()
  const { trace, step } = $derived(playback)
  // Shown for the whole of a trace or not at all, so that the editor does not jump as it plays.
  const hasVariables = $derived(trace?.steps.some(({ variables }) => variables.length > 0))
  const output = $derived(trace?.output.slice(0, step?.printed).join('\n') ?? '')

  function followEnd(box: HTMLElement) {
    if (output) box.scrollTop = box.scrollHeight
  }
</script>

{#if hasVariables || trace?.output.length}
  <div class="panel watches">
    {#if hasVariables}
      <h2 class="label">Variables</h2>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <ul class="selectable" aria-label="Variables" tabindex="0">
        {#if step?.afterGap}<li class="soft gap">Steps before this one were skipped.</li>{/if}
        {#each step?.variables ?? [] as [name, value] (name)}<li
            class={{ object: value.startsWith('{') }}
            title={value}
          >
            {name} = {value}
          </li>{:else}<li class="soft">none at this step</li>{/each}
      </ul>
    {/if}
    {#if trace?.output.length}
      <h2 class="label">Output</h2>
      <textarea
        aria-label="Output"
        readonly
        rows={Math.min(trace.output.length, 2)}
        value={output}
        {@attach followEnd}></textarea>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
    padding-block: var(--space-2);
  }

  ul,
  textarea {
    font: var(--size-small) / 1.4 var(--font-code);
    font-variant-ligatures: none;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    min-height: 1.4em;
    max-height: 4.2em;
    overflow-y: auto;
  }

  .gap {
    font-family: var(--font-text);
  }

  /* One answer of look() would fill the box. */
  .object {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  textarea {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    resize: none;
  }

  @container page (width < 44rem) or (height < 28rem) {
    div {
      padding-block: var(--space-1);
    }

    h2 {
      letter-spacing: 0;
      text-transform: none;
    }

    ul,
    textarea {
      font-size: var(--size-label);
      max-height: 1lh;
    }
  }
</style>
