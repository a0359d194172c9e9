<script lang="ts">
  import { untrack } from 'svelte'
  import type { Fix } from '../../shared/programs'
  import { pickFiles, PROGRAM_FILES, readProgram, saveFile } from '../bridge/files'
  import type { Desk } from './desk.svelte'
  import { CodeEditor } from './editor/code-editor'
  import { deleteLine, insertion, nextLine, type Insertion } from './editor/palette-edits'
  import Palette from './Palette.svelte'

  const { desk }: { desk: Desk } = $props()
  const { level, playback } = $derived(desk)
  let editor = $state.raw<CodeEditor>()

  export function applyFix({ edits }: Fix) {
    editor?.apply(edits)
    editor?.focus()
  }

  export const focus = () => editor?.focus()

  function attach(host: HTMLElement) {
    const made = new CodeEditor(host, {
      code: untrack(() => desk.code),
      commands: level.commands,
      onchange(code) {
        if (code !== desk.code) desk.edit(code)
      },
      ontip: (tip) => (desk.tip = tip),
    })
    editor = made
    return () => made.destroy()
  }

  $effect(() => editor?.setCode(desk.code))
  $effect(() => {
    const { verdict } = desk
    const ended = verdict?.trace === null || (playback.trace !== null && playback.atEnd)
    editor?.mark({
      running: playback.step?.place,
      problem: ended ? (verdict?.trace ?? verdict)?.problem : null,
      notes: verdict?.notes,
    })
  })

  function insert(plan: (code: string, cursor: number) => Insertion) {
    editor?.insert(plan)
    editor?.focus()
  }

  async function open() {
    const [file] = await pickFiles({ accept: PROGRAM_FILES, multiple: false })
    if (!file) return
    const code = await readProgram(file)
    if (code.ok) desk.replace(code.value)
    else desk.tip = code.error
  }

  const save = () => saveFile(desk.borrowed?.name ?? `${level.id.replace('/', '-')}.js`, desk.code)
</script>

{#snippet tool(label: string, title: string, onclick: () => unknown)}
  <button class="button quiet small" {title} {onclick}>{label}</button>
{/snippet}

<Palette
  {level}
  code={desk.code}
  onpick={(item) => insert((code, cursor) => insertion(code, cursor, item))}
/>
<div class="panel">
  <div class={['code', { dense: desk.series }]} {@attach attach}></div>
  <div class="tools" role="group" aria-label="Editing">
    {@render tool('Next line', 'Go down a line, or out of the curly brackets', () =>
      insert(nextLine),
    )}
    {@render tool('Delete line', 'Take out the line that you are on', () => insert(deleteLine))}
    {@render tool('Undo', 'Take back the last change', () => editor?.undo())}
    <span></span>
    {#if desk.replaced && !desk.code}
      {@render tool('Undo reset', 'Bring back your program', () => desk.replace(desk.replaced))}
    {:else}
      {#if desk.replaced}
        {@render tool('Swap', 'Swap with the program that Reset or Open took away', () =>
          desk.replace(desk.replaced),
        )}
      {/if}
      {@render tool('Reset', 'Start again with an empty program', () => desk.replace(''))}
    {/if}
    {@render tool('Open…', 'Open a .js file', open)}
    {@render tool('Save…', 'Save a copy as a .js file', save)}
  </div>
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 8rem;
    padding: 0;
    overflow: hidden;

    &:has(.code:focus-within) {
      border-color: var(--code-command);
      box-shadow: 0 0 0 1px var(--code-command);
    }
  }

  .code {
    flex: 1;
    min-height: 0;
    user-select: text;
  }

  /* A bot is longer than a drill, and so are its lines. */
  .dense {
    font-size: 0.8125rem;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    padding: 0.125rem var(--space-1);
    border-top: 1px solid var(--line);
  }

  .tools .button.quiet {
    padding-inline: 0.4rem;
    font-size: 0.8125rem;
  }

  span {
    flex: 1;
  }

  @container page (width < 54rem) or (height < 39rem) {
    .panel {
      flex: none;
      height: 16rem;
    }
  }
</style>
