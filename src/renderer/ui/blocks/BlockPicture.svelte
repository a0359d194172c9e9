<!-- @component Some JavaScript as blocks that are only looked at, or as it is if blocks cannot say it. -->
<script lang="ts">
  import type { CommandInfo } from '../../../games/kit/course'
  import { COLOURS, lookOf, partsOf, type Field } from './kinds'
  import { nameOf, type Block } from './program'
  import { readBlocks } from './read'

  const { code, commands }: { code: string; commands?: readonly CommandInfo[] } = $props()
  const read = $derived(readBlocks(code))

  /** With no list of commands, any call that is not of the program's own functions is one. */
  function commandIn(block: Block): CommandInfo[] {
    const name = nameOf(block)
    if (read.ok && read.value.program.functions.some((own) => nameOf(own) === name)) return []
    return [{ name, kind: block.kind === 'call' ? 'action' : 'question', help: '', parameters: 0 }]
  }

  const wordsOf = (field: Field, value = '') =>
    typeof field === 'string' ? value : (field.find((option) => option[1] === value)?.[0] ?? value)
</script>

{#snippet picture(block: Block)}
  {const look = $derived(lookOf(block, commands ?? commandIn(block)))}
  <span class={['block', look.role]} style:--colour={COLOURS[look.family]}>
    <span class="head">
      {#each partsOf(look) as part, index (index)}
        {#if part.type === 'words'}
          <span>{part.words}</span>
        {:else if part.type === 'field'}
          <span class={{ typed: part.field !== 'label' }}>
            {wordsOf(part.field, block.fields[part.index])}
          </span>
        {:else if part.type !== 'body'}
          {const value = $derived(block.values[part.index])}
          {#if !value}<span class="typed">…</span>
          {:else if value.kind === 'number'}<span class="typed">{value.fields[0]}</span>
          {:else}{@render picture(value)}{/if}
        {/if}
      {/each}
    </span>
    {#if look.layout.endsWith('{}')}
      <span class="mouth">{@render stack(block.body)}</span>
    {:else if look.role === 'top'}
      {@render stack(block.body)}
    {/if}
  </span>
{/snippet}

{#snippet stack(blocks: readonly Block[])}
  <span class="stack">
    {#each blocks as block (block)}{@render picture(block)}{/each}
  </span>
{/snippet}

{#if read.ok}
  {const { main, functions, strays } = $derived(read.value.program)}
  <span class="picture">
    {#each functions as own (own)}{@render picture(own)}{/each}
    {@render stack(main)}
    {#each strays as stray (stray)}
      <span class="stray">Not running: {@render stack(stray)}</span>
    {/each}
  </span>
{:else}
  <span class="text">{code}</span>
{/if}

<style>
  .picture {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
    font: 600 var(--size-small) var(--font-text);
  }

  .stack,
  .block {
    display: flex;
    flex-direction: column;
    align-items: start;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em;
    padding: 0.25em 0.6em;
    border: 1px solid rgb(0 0 0 / 0.35);
    border-radius: 0.3em;
    background: var(--colour);
    color: #fff;
  }

  :is(.value, .question) > .head {
    padding-block: 0.05em;
    border-radius: 1em;
  }

  .top > .head {
    border-radius: 1em 1em 0.3em 0.3em;
  }

  .typed {
    padding-inline: 0.45em;
    border-radius: 1em;
    background: #fff;
    color: var(--ink);
  }

  .mouth {
    min-width: 5em;
    min-height: 1.2em;
    margin-top: -0.25em;
    padding-top: 0.25em;
    border: solid var(--colour);
    border-width: 0 0 0.55em 0.7em;
    border-radius: 0 0 0.3em 0.3em;
  }

  .stray {
    filter: grayscale(1);
  }

  .text {
    font-family: var(--font-code);
    white-space: pre-wrap;
  }
</style>
