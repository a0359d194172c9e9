import type { Shape } from '../../../games/kit/teaching'
import { LANGUAGES } from '../../../shared/languages'
import type { Edit, OpenLevel } from '../../../shared/programs'

/** In a chip's text, this is where the cursor goes. */
const CURSOR = '‸'

/** What a language puts on the palette. */
export interface PaletteWords {
  /** A shape with no label shows its own name. */
  readonly shapes: Record<
    Shape,
    { readonly label?: string; readonly text: string; readonly help: string }
  >
  /** It follows the help of a question that is turned round. */
  readonly not: string
  /** What comes after a command, and what a tab in a shape's text stands for. */
  readonly ending: string
  readonly indent: string
}

export interface Chip {
  readonly kind: 'action' | 'question' | 'shape'
  readonly label: string
  readonly help: string
  readonly text: string
}

export interface Insertion {
  readonly edit: Edit
  readonly cursor: number
}

type Level = Pick<OpenLevel, 'palette' | 'commands' | 'language'>

/** An entry with round brackets of its own, such as `go("north")`, goes in as it stands. */
export function chipsFor({ palette, commands, language }: Level, words: PaletteWords): Chip[] {
  const isShape = (name: string): name is Shape => Object.hasOwn(words.shapes, name)
  return palette.map((entry) => {
    if (isShape(entry)) return { kind: 'shape', label: entry, ...words.shapes[entry] }
    const name = /\w+/.exec(entry)?.[0]
    const {
      kind = 'action',
      help = '',
      parameters = 0,
    } = commands.find((each) => each.name === name) ?? {}
    const label = LANGUAGES[language].code(entry.includes('(') ? entry : `${entry}()`)
    const call = parameters > 0 ? label.replace('()', `(${CURSOR})`) : label
    return {
      kind,
      label,
      help: entry.startsWith('!') ? `${help} ${words.not}` : help,
      text: kind === 'action' ? call + words.ending : call,
    }
  })
}

/** A question, or a shape that begins with a space, goes in at the cursor. The rest get a line of their own. */
export function insertion(
  code: string,
  cursor: number,
  chip: Chip,
  words: PaletteWords,
): Insertion {
  function put(from: number, to: number, text: string): Insertion {
    const insert = text.replace(CURSOR, '')
    const offset = text.includes(CURSOR) ? text.indexOf(CURSOR) : insert.length
    return { edit: { from, to, insert }, cursor: from + offset }
  }

  const from = code.slice(0, cursor).lastIndexOf('\n') + 1
  const [line = '', below] = code.slice(from).split('\n', 2)
  const end = from + line.length
  const own = /^[ \t]*/.exec(line)?.[0] ?? ''
  const isInline = chip.kind === 'question' || chip.text.startsWith(' ')
  const opensBlock = !isInline && /[{:]\s*$/.test(line)
  // Python's `else` stands under its `if`, which is further out than the line above it.
  const isBranch = /^el(se|if)\b/.test(chip.text)
  const indent = opensBlock ? own + words.indent : isBranch ? own.replace(words.indent, '') : own
  const text = indent + chip.text.replaceAll('\t', words.indent).replaceAll('\n', `\n${indent}`)
  if (isInline) return put(cursor, cursor, text.slice(indent.length))
  if (!line.trim()) return put(from, end, text)
  const fillsBelow = opensBlock && below?.trim() === ''
  return put(end, fillsBelow ? end + 1 + below.length : end, `\n${text}`)
}
