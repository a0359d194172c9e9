<script lang="ts">
  import type { Example } from '../../ui/course-ui'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Workspace } from '../workspace.svelte'

  const { workspace, onclose }: { workspace: Workspace; onclose: () => void } = $props()

  const headingOf = (example: Example) =>
    example.split('\n', 2).map((line) => line.replace(/^\S+ /, ''))

  /** Blocks have those of the JavaScript examples that they can say. */
  async function load(): Promise<readonly Example[]> {
    const { ui, level } = workspace
    const isBlocks = level.language === 'blocks'
    const examples = (await ui.bots?.examples(isBlocks ? 'javascript' : level.language)) ?? []
    if (!isBlocks) return examples
    const { readBlocks } = await import('../../ui/blocks/read')
    return examples.filter((example) => readBlocks(example).ok)
  }

  function open(example: Example) {
    workspace.replace(example, 'example')
    onclose()
  }
</script>

{#await load() then examples}
  <Dialog title="Example bots" wide {onclose}>
    {#if examples.length > 0}
      <p>
        From naive to strong. One takes the place of your program, which <strong>History</strong> keeps.
      </p>
    {/if}
    <ol>
      {#each examples as example (example)}
        {const [name, summary] = $derived(headingOf(example))}
        <li>
          <button class="panel" onclick={() => open(example)}>
            <strong class="title">{name}</strong>
            <span>{summary}</span>
            <span class="soft">{example.trimEnd().split('\n').length} lines</span>
          </button>
        </li>
      {/each}
    </ol>
    {#if workspace.level.language === 'blocks'}
      <p class="soft">Examples that blocks cannot say are there in Python and JavaScript.</p>
    {/if}
    <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
  </Dialog>
{/await}

<style>
  ol {
    display: grid;
    gap: var(--space-2);
  }

  .panel {
    display: grid;
    grid-template-columns: 10rem 1fr auto;
    align-items: baseline;
    gap: var(--space-3);
    width: 100%;
    text-align: left;

    &:hover {
      border-color: var(--line-strong);
      background: var(--raised);
    }
  }

  .soft {
    font-size: var(--size-small);
  }
</style>
