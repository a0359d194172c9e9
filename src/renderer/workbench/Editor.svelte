<script lang="ts">
  import { untrack } from 'svelte'
  import { languageOfFile, LANGUAGES } from '../../shared/languages'
  import type { Fix, ProgramVersions, WrittenProgram } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import { pickFiles, PROGRAM_FILES, readProgram, saveFile } from '../bridge/files'
  import type { Workspace } from './workspace.svelte'
  import { CodeEditor } from './editor/code-editor'
  import { commandHelp } from './editor/command-help'
  import EditorTools from './EditorTools.svelte'
  import HistoryDialog from './history/HistoryDialog.svelte'
  import LeaveEditorHint from './LeaveEditorHint.svelte'
  import Palette from './Palette.svelte'
  import SaveStatus from './SaveStatus.svelte'
  import TypingToEditor from './TypingToEditor.svelte'

  interface Props {
    workspace: Workspace
    /** Opens a file that is in another language. */
    onforeign: (program: WrittenProgram) => void
  }
  const { workspace, onforeign }: Props = $props()
  const { level, text, playback } = $derived(workspace)
  const { extension } = $derived(LANGUAGES[level.language])
  let editor = $state.raw<CodeEditor>()
  let host = $state<HTMLElement>()
  let history = $state.raw<ProgramVersions>()

  export function applyFix({ edits }: Fix) {
    editor?.apply(edits)
    editor?.focus()
  }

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

  $effect(() => workspace.follow())
  $effect(() => editor?.setCode(workspace.code))
  $effect(() => {
    const { verdict } = workspace
    const ended = verdict?.trace === null || (playback.trace !== null && playback.atEnd)
    editor?.mark({
      running: playback.step?.place,
      problem: ended ? (verdict?.trace ?? verdict)?.problem : null,
      notes: verdict?.notes,
    })
  })

  async function open() {
    const [file] = await pickFiles({ accept: PROGRAM_FILES, multiple: false })
    if (!file) return
    const code = await readProgram(file)
    const language = languageOfFile(file.name) ?? level.language
    if (!code.ok) workspace.tip = code.error
    else if (language === level.language) workspace.replace(code.value, 'open')
    else onforeign({ code: code.value, language })
  }

  async function showHistory() {
    const reply = await client.call('programVersions', workspace.where)
    if (reply.ok) history = reply.value
    else workspace.tip = reply.error.message
  }

  async function save() {
    const owner = workspace.borrowed?.owner ?? client.player?.name ?? ''
    const name = await client.call('nameProgram', {
      owner,
      level: level.id,
      language: level.language,
    })
    if (name.ok) saveFile(name.value, workspace.code)
  }
</script>

{#snippet tool(label: string, title: string, onclick: () => unknown)}
  <button class="button quiet small" {title} {onclick}>{label}</button>
{/snippet}

<TypingToEditor {editor} />
<Palette
  {text}
  {level}
  code={workspace.code}
  onpick={(item) => editor?.edit((code, cursor) => text.insertion(code, cursor, item))}
/>
<div class="panel">
  <div class={['code', { dense: workspace.series }]} bind:this={host} {@attach attach}></div>
  {#if workspace.draft?.code === workspace.code}<SaveStatus draft={workspace.draft} />{/if}
  <LeaveEditorHint {host} />
  <EditorTools {editor} {text}>
    {#if workspace.draft}
      {@render tool('History', 'Look through earlier versions, and bring one back', showHistory)}
    {/if}
    {@render tool('Reset', 'Start again with an empty program', () =>
      workspace.replace('', 'reset'),
    )}
    {@render tool('Open…', 'Open a .js or .py file', open)}
    {@render tool('Save…', `Save a copy as a ${extension} file`, save)}
  </EditorTools>
</div>
{#if history}<HistoryDialog {workspace} {...history} onclose={() => (history = undefined)} />{/if}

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
