import type { Edit } from '../../../shared/programs'
import { literalsOf, parseProgram } from './parse'
import { Source } from '../../../judge/source'

const DOUBLE_QUOTES = '"“”„‟«»″＂'
const SINGLE_QUOTES = "'‘’‚‛′´＇"

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  '‐': '-',
  '‑': '-',
  '–': '-',
  '—': '-',
  '−': '-',
  '×': '*',
  '÷': '/',
  '≠': '!==',
  '≤': '<=',
  '≥': '>=',
  '。': '.',
  '、': ',',
  '【': '[',
  '】': ']',
  '《': '<',
  '》': '>',
  '〈': '<',
  '〉': '>',
  '‹': '<',
  '›': '>',
  '؛': ';',
  '،': ',',
  '\u0085': '\n',
  '\u2028': '\n',
  '\u2029': '\n',
}

const quoted = (quotes: string) => `[${quotes}][^${quotes}\\n]*[${quotes}]`

/** Comments, strings and regular expressions, in which any character may stand. */
const KEPT = [
  /\/\/[^\n\u0085\u2028\u2029]*|\/\*[^]*?(?:\*\/|$)/,
  /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/,
  /\/(?<=(?:[(,=:[!&|?;]|return) ?\/)(?:\\.|[^/\\\n])+\//,
].map(({ source }) => source)

const PIECES = new RegExp(
  [
    `(?<kept>${KEPT.join('|')})`,
    '(?<comment>^#!|／／).*',
    `(?<double>${quoted(DOUBLE_QUOTES)})`,
    `(?<single>${quoted(SINGLE_QUOTES)})`,
    '[^\\t\\n -~]',
  ].join('|'),
  'gu',
)

/** Turns what pasting or a keyboard brought in into plain JavaScript. */
export function tidy(code: string): Source {
  const edits = guessEdits(code)
  const untouched = new Source(code, [])
  if (edits.length === 0) return untouched
  const guessed = new Source(code, edits)

  // The guess can miss a template within a template, or a pattern. The parser knows better.
  for (const source of [untouched, guessed]) {
    const literals = literalsOf(source.text)
    if (!literals) continue
    const isText = new Uint8Array(code.length)
    for (const literal of literals) {
      const { from, to } = source.asWritten(literal)
      isText.fill(1, from + 1, to)
    }
    const tidied = new Source(
      code,
      edits.filter(({ from }) => !isText[from]),
    )
    return parseProgram(tidied.text).ok ? tidied : source
  }
  return guessed
}

function guessEdits(text: string): Edit[] {
  return Array.from(text.matchAll(PIECES))
    .flatMap(({ 0: piece, index: from, groups = {} }): Edit[] => {
      const to = from + piece.length
      if (groups.kept) return []
      if (groups.comment) return [{ from, to: from + 2, insert: '//' }]
      if (!groups.double && !groups.single) return [{ from, to, insert: plainFormOf(piece) }]
      const insert = groups.double ? '"' : "'"
      return [from, to - 1].map((at) => ({ from: at, to: at + 1, insert }))
    })
    .filter(({ from, to, insert }) => text.slice(from, to) !== insert)
}

function plainFormOf(character: string): string {
  const known = LOOK_ALIKES[character]
  if (known) return known
  if (/\s/.test(character) && character !== '\uFEFF') return ' '
  if (/[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(character)) return ''
  const plain = character.normalize('NFKC')
  return /^[!-~]+$/.test(plain) ? plain : character
}
