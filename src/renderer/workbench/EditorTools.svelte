<!-- @component The row of buttons under the code. Its children are the buttons for the whole program. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { CodeEditor } from './editor/code-editor'
  import type { EditPlanner } from './editor/planned-edit'
  import type { TextLanguage } from './editor/text-language'

  interface Props {
    editor: CodeEditor | undefined
    text: TextLanguage
    children: Snippet
  }
  const { editor, text, children }: Props = $props()
  const menuId = $props.id()

  function closeOnClick(menu: HTMLElement) {
    menu.addEventListener('click', () => menu.togglePopover(false))
  }
</script>

{#snippet lineTool(label: string, title: string, plan: EditPlanner, sign?: string)}
  <button
    class={['button quiet small', { sign }]}
    aria-label={sign && label}
    {title}
    onclick={() => editor?.edit(plan)}
  >
    {sign ?? label}
  </button>
{/snippet}

<div class="tools" role="group" aria-label="Editing">
  {@render lineTool('Next line', text.words.nextLine, text.lineEdits.nextLine)}
  {@render lineTool('Move line up', 'Move this line up', text.lineEdits.moveLineUp, '↑')}
  {@render lineTool('Move line down', text.words.moveLineDown, text.lineEdits.moveLineDown, '↓')}
  {@render lineTool('Delete line', 'Take out the line that you are on', text.lineEdits.deleteLine)}
  <button
    class="button quiet small undo"
    title="Take back the last change"
    onclick={() => editor?.undo()}
  >
    Undo
  </button>
  <button class="button quiet small more" popovertarget={menuId}>More</button>
  <div class="program" id={menuId} popover {@attach closeOnClick}>{@render children()}</div>
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.125rem var(--space-1);
    border-top: 1px solid var(--line);
    font-size: min(0.8125rem, var(--control-size));
  }

  .tools :global(.button.quiet.small) {
    padding-inline: 0.4em;
    font-size: inherit;
  }

  .sign {
    min-width: var(--finger, 1.85em);
  }

  .undo {
    margin-right: auto;
  }

  .program {
    color: inherit;
  }

  /* With room for them, the menu's buttons stand in the row. */
  @container page (width >= 63rem) {
    .more {
      display: none;
    }

    .program {
      display: contents;
    }
  }

  @container page (width < 63rem) {
    .program:popover-open {
      display: grid;
      margin: 0;
      padding: var(--space-2);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-small);
      background: var(--raised);
      box-shadow: var(--shadow);
      inset: auto;
      position-area: top span-left;
    }
  }
</style>
