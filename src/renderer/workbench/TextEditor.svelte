<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Edit } from '../../shared/programs'
  import type { Workspace } from './workspace.svelte'
  import { CodeEditor } from './editor/code-editor'
  import { commandHelp } from './editor/command-help'
  import { insertion } from './editor/palette'
  import EditorTools from './EditorTools.svelte'
  import LeaveEditorHint from './LeaveEditorHint.svelte'
  import Palette from './Palette.svelte'
  import SaveStatus from './SaveStatus.svelte'
  import TypingToEditor from './TypingToEditor.svelte'

  /** `tools` are the buttons for the whole program. */
  const { workspace, tools }: { workspace: Workspace; tools: Snippet } = $props()
  const { level, text } = $derived(workspace)
  let editor = $state.raw<CodeEditor>()
  let host = $state<HTMLElement>()

  export const apply = (edits: readonly Edit[]) => editor?.apply(edits)
  export const focus = () => editor?.focus()

  function attach(element: HTMLElement) {
    const made = new CodeEditor(element, {
      code: untrack(() => workspace.code),
      language: [text.extension, commandHelp(level, text)],
      onchange(code) {
        if (code !== workspace.code) workspace.edit(code)
      },
      ontip: (tip) => (workspace.tip = tip),
    })
    editor = made
    return () => made.destroy()
  }

  $effect(() => editor?.setCode(workspace.code))
  $effect(() => editor?.mark(workspace.marks))
</script>

<TypingToEditor {editor} />
<Palette
  {text}
  {level}
  onpick={(chip) => editor?.insert((code, cursor) => insertion(code, cursor, chip, text.palette))}
/>
<div class="panel">
  <div class={['code', { dense: workspace.series }]} bind:this={host} {@attach attach}></div>
  {#if workspace.draft?.code === workspace.code}<SaveStatus draft={workspace.draft} />{/if}
  <LeaveEditorHint {host} />
  <EditorTools onundo={() => editor?.undo()} program={tools} />
</div>

<style>
  .panel {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding: 0;
    overflow: hidden;

    &:has(.code:focus-within) {
      border-color: var(--code-command);
      box-shadow: 0 0 0 1px var(--code-command);
    }
  }

  .code {
    position: relative;
    flex: 1;
    /* Four lines stay in sight, whatever else is shown. */
    min-height: calc(4em * var(--code-leading) + var(--space-2));
    user-select: text;
  }

  /* A bot is longer than a drill, and so are its lines. */
  .dense {
    font-size: 0.8125rem;
  }
</style>
