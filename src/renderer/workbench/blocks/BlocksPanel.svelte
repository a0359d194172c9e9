<!-- @component The block editor. A program that blocks cannot say is handed to the text editor, so none is lost. -->
<script lang="ts" module>
  import type { TextLanguageId } from '../../../shared/languages'

  /** The language that stands beside the blocks. It stays from one level to the next. */
  let beside = $state<TextLanguageId>()
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { LANGUAGES } from '../../../shared/languages'
  import { MAX_PROGRAM_LENGTH, PROGRAM_TOO_LONG } from '../../../shared/programs'
  import type { Span, WrittenProgram } from '../../../shared/programs'
  import { client } from '../../bridge/client.svelte'
  import { device } from '../../ui/input/device.svelte'
  import { focused, topDialog } from '../../ui/input/focus'
  import EditorTools from '../EditorTools.svelte'
  import SaveStatus from '../SaveStatus.svelte'
  import Words from '../../ui/Words.svelte'
  import type { Workspace } from '../workspace.svelte'
  import { BlockEditor } from './block-editor'
  import { fontLoaded } from './blockly-setup'
  import './blocks.css'
  import { blockAt } from '../../ui/blocks/program'
  import { readBlocks, type ReadProgram } from '../../ui/blocks/read'
  import TextBeside from './TextBeside.svelte'

  interface Props {
    workspace: Workspace
    /** Carries the program into the text editor. */
    oncarry: (program: WrittenProgram) => void
    /** The buttons for the whole program. */
    tools: Snippet
    textEditor: Snippet
  }
  const { workspace, oncarry, tools, textEditor }: Props = $props()

  let editor = $state.raw<BlockEditor>()
  let shown = $state.raw<ReadProgram>()
  const read = $derived(readBlocks(workspace.code))
  /** It stays so until the learner says, since blocks must not take over while they type. */
  let isText = $state(false)
  const running = $derived(workspace.marks.running)

  export const focus = (place?: Span) => editor?.focus(place)

  function attach(host: HTMLElement) {
    const made = untrack(
      () =>
        new BlockEditor(host, {
          level: workspace.level,
          onchange(code) {
            if (code.length <= MAX_PROGRAM_LENGTH) workspace.edit(code)
            else workspace.tip = `That is not saved: ${PROGRAM_TOO_LONG}. Press Undo.`
          },
          onshow: (blocks) => (shown = blocks),
        }),
    )
    editor = made
    return () => {
      editor = undefined
      made.destroy()
    }
  }

  // A finger needs a block that is 44 pixels high.
  const usualScale = matchMedia('(pointer: coarse)').matches ? 0.92 : 0.75
  const scale = $derived(usualScale * Math.sqrt(client.preferences.textSize / 100))
  $effect(() => editor?.setScale(scale))

  $effect.pre(() => {
    if (!read.ok) isText = true
    else if (workspace.code === '') isText = false
  })
  $effect(() => {
    const [made, blocks, code] = [editor, read, workspace.code]
    if (blocks.ok) untrack(() => made?.show(code, blocks.value))
  })
  $effect(() => editor?.mark(workspace.marks))
  $effect(() => {
    if (editor && !topDialog() && !focused() && !untrack(() => device.isPad)) editor.focus()
  })
</script>

{#if isText}
  <p class="panel notice">
    {#if read.ok}
      This program can be blocks again.
      <button class="button small" onclick={() => (isText = false)}>Show as blocks</button>
    {:else}
      <span>This program is shown as JavaScript. <Words text={read.error} /></span>
    {/if}
  </p>
  {@render textEditor()}
{:else}
  <div class="panel blocks" data-beside={beside}>
    <div class="sides">
      <div class="canvas">
        {#await fontLoaded then}
          <section aria-label="Your blocks" data-takes-keys {@attach attach}></section>
        {/await}
        {#if workspace.draft?.code === workspace.code}<SaveStatus draft={workspace.draft} />{/if}
      </div>
      {#if beside && shown}
        <TextBeside
          language={beside}
          program={shown.program}
          lit={running ? blockAt(shown.spans, running) : undefined}
          {oncarry}
        />
      {/if}
    </div>
    <div role="status" aria-label="Stray blocks">
      {#if shown?.program.strays.length}
        <p class="notice strays">
          Grey blocks do not run. Join them on to use them.
          <button class="button quiet small" onclick={() => editor?.deleteStrays()}>
            Remove them
          </button>
        </p>
      {/if}
    </div>
    <EditorTools onundo={() => editor?.undo()} program={tools}>
      {#each ['python', 'javascript'] as const as id (id)}
        <button
          class="button quiet small"
          title="Show this program as {LANGUAGES[id].name}"
          aria-pressed={beside === id}
          onclick={() => (beside = beside === id ? undefined : id)}
        >
          {LANGUAGES[id].name}
        </button>
      {/each}
      {#each [['Smaller blocks', '−', -1], ['Larger blocks', '+', 1]] as const as [label, sign, by] (by)}
        <button
          class="button quiet small sign"
          aria-label={label}
          title={label}
          onclick={() => editor?.zoom(by)}
        >
          {sign}
        </button>
      {/each}
    </EditorTools>
  </div>
{/if}

<style>
  .blocks {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }

  .sides {
    display: flex;
    flex: 1;
    min-height: calc(9 * var(--fixed-rem));
    contain: size;
  }

  @container page (width < 56rem) {
    .sides {
      flex-direction: column;
    }
  }

  .canvas {
    display: grid;
    flex: 1;
    grid-template-rows: 1fr auto;
    min-width: 0;
    min-height: 0;
  }

  section {
    position: relative;
    isolation: isolate;

    > :global(.injectionDiv) {
      position: absolute;
      inset: 0;
    }
  }

  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    background: var(--lit);
    font-size: min(var(--size-small), var(--prose-size));
  }

  .strays {
    padding-block: 0;
  }

  .sign {
    min-width: var(--finger, 1.85em);
  }

  [aria-pressed='true'] {
    background: var(--raised);
    box-shadow: inset 0 -2px var(--code-command);
  }
</style>
