<script lang="ts">
  import { tick } from 'svelte'
  import { languageOfFile, LANGUAGES } from '../../shared/languages'
  import { applyEdits } from '../../shared/programs'
  import type { Fix, ProgramVersions, Span, WrittenProgram } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import { pickFiles, PROGRAM_FILES, readProgram, saveFile } from '../bridge/files'
  import type { Workspace } from './workspace.svelte'
  import HistoryDialog from './history/HistoryDialog.svelte'
  import Loading from './Loading.svelte'
  import TextEditor from './TextEditor.svelte'

  interface Props {
    workspace: Workspace
    /** Opens a file that is in another language. */
    onforeign: (program: WrittenProgram) => void
  }
  const { workspace, onforeign }: Props = $props()
  const { level } = $derived(workspace)
  const { extension } = $derived(LANGUAGES[level.language])
  let asText = $state<{ apply(edits: Fix['edits']): void; focus(): void }>()
  let asBlocks = $state<{ focus(place?: Span): void }>()
  let history = $state.raw<ProgramVersions>()

  export function applyFix({ edits }: Fix) {
    if (asText) asText.apply(edits)
    else workspace.edit(applyEdits(workspace.code, edits))
    // New blocks are there only after the next update.
    if (asText) focus()
    else void tick().then(() => focus())
  }

  /** Among blocks, the focus goes to the one at `place`. */
  export function focus(place?: Span) {
    if (asText) asText.focus()
    else asBlocks?.focus(place)
  }

  $effect(() => workspace.follow())

  async function open() {
    const [file] = await pickFiles({ accept: PROGRAM_FILES, multiple: false })
    if (!file) return
    const code = await readProgram(file)
    const named = languageOfFile(file.name) ?? level.language
    // Someone who writes in blocks wants JavaScript as blocks too.
    const language = named === 'javascript' && level.language === 'blocks' ? 'blocks' : named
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

{#snippet tools()}
  {#if workspace.draft}
    {@render tool('History', 'Look through earlier versions, and bring one back', showHistory)}
  {/if}
  {@render tool(
    'Reset',
    level.starter ? 'Start again from the first code' : 'Start again with an empty program',
    () => workspace.replace(level.starter ?? '', 'reset'),
  )}
  {@render tool('Open…', 'Open a .js or .py file', open)}
  {@render tool('Save…', `Save a copy as a ${extension} file`, save)}
{/snippet}

{#snippet textEditor()}
  <TextEditor {workspace} {tools} bind:this={asText} />
{/snippet}

{#if level.language === 'blocks'}
  {#await import('./blocks/BlocksPanel.svelte')}
    <div class="panel" style:flex="1"><Loading language="blocks" /></div>
  {:then { default: BlocksPanel }}
    <BlocksPanel {workspace} {tools} {textEditor} oncarry={onforeign} bind:this={asBlocks} />
  {/await}
{:else}
  {@render textEditor()}
{/if}
{#if history}<HistoryDialog {workspace} {...history} onclose={() => (history = undefined)} />{/if}
