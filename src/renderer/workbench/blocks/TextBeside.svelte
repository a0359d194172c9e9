<!-- @component The blocks' program as text, with the running block's line lit. -->
<script lang="ts">
  import { LANGUAGES, type TextLanguageId } from '../../../shared/languages'
  import type { WrittenProgram } from '../../../shared/programs'
  import type { BlockProgram } from '../../ui/blocks/program'
  import { writeJavaScript } from './write-javascript'
  import { writePython } from './write-python'

  interface Props {
    language: TextLanguageId
    program: BlockProgram
    /** The id of the running block. */
    lit: string | undefined
    oncarry: (program: WrittenProgram) => void
  }
  const { language, program, lit, oncarry }: Props = $props()

  const WRITERS = { javascript: writeJavaScript, python: writePython }
  const { name } = $derived(LANGUAGES[language])
  const { text, spans } = $derived(WRITERS[language]({ ...program, strays: [] }))
  const litLine = $derived.by(() => {
    const span = spans.get(lit ?? '')
    return span && text.slice(0, span.from).split('\n').length - 1
  })

  const reveal = (line: HTMLElement) => line.scrollIntoView({ block: 'nearest' })
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section aria-label="Your blocks as {name}" tabindex="0" class="selectable">
    {#each text.split('\n') as line, index (index)}
      <p
        class={{ lit: index === litLine }}
        style:--indent="{line.search(/\S|$/) + 2}ch"
        {@attach index === litLine && reveal}
      >
        {line}
      </p>
    {/each}
  </section>
  <button class="button small" onclick={() => oncarry({ code: text, language })}>
    Edit in {name}
  </button>
</div>

<style>
  div {
    display: flex;
    flex: 0 0 30%;
    flex-direction: column;
    min-width: 0;
    border-left: 1px solid var(--line);
    background: var(--well);
  }

  section {
    flex: 1;
    padding: var(--space-2);
    overflow-y: auto;
    font: var(--size-label) / var(--code-leading) var(--font-code);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  /* A long line wraps under its own indent, which in Python has a meaning. */
  p {
    min-height: 1lh;
    padding-left: var(--indent);
    text-indent: calc(-1 * var(--indent));
    white-space: pre-wrap;
  }

  .lit {
    background: var(--lit);
    box-shadow: -3px 0 var(--gold);
  }

  div .button {
    margin: var(--space-2);
    font-size: min(var(--size-small), var(--control-size));
    white-space: normal;
  }

  /* In a narrow window it lies under the blocks. */
  @container page (width < 56rem) {
    div {
      flex-direction: row;
      min-height: 0;
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    div .button {
      align-self: end;
    }
  }
</style>
