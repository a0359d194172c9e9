<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import { useSpelling } from '../../ui/spelling'
  import type { TextLanguage } from '../editor/text-language'

  const { sight, text, onclose }: { sight: unknown; text: TextLanguage; onclose: () => void } =
    $props()
  const spell = useSpelling()

  const WIDTH = 72

  /** Writes it as the program would, with whatever fits on a line kept on one. */
  function write(value: unknown, indent = ''): string {
    if (typeof value === 'number') return `${Number(value.toFixed(3))}`
    if (typeof value !== 'object' || value === null) return spell(JSON.stringify(value))
    const isList = Array.isArray(value)
    const parts = Object.entries(value).map(
      ([key, part]) => (isList ? '' : `${text.keyOf(key)}: `) + write(part, `${indent}  `),
    )
    const line = isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`
    const isRow = isList && value.every((part) => typeof part !== 'object')
    if (
      isRow ||
      (line.length + indent.length <= WIDTH && typeof Object.values(value)[0] !== 'object')
    )
      return line
    const lines = parts.map((part) => `${indent}  ${part},\n`).join('')
    return isList ? `[\n${lines}${indent}]` : `{\n${lines}${indent}}`
  }

  /** Left to itself, the box would open at its end. */
  function showTop(box: HTMLTextAreaElement) {
    box.setSelectionRange(0, 0)
    box.scrollTop = 0
  }
</script>

<Dialog title="What look() sees" wide {onclose}>
  <p>This is its answer at the step on the stage. {text.words.partOfSight}</p>
  <textarea class="printout" readonly aria-label="The answer" value={write(sight)} {@attach showTop}
  ></textarea>
  <div class="actions"><button class="button primary" onclick={onclose}>Close</button></div>
</Dialog>

<style>
  textarea {
    white-space: pre-wrap;
  }
</style>
