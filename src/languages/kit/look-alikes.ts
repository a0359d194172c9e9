import type { Edit } from '../../shared/programs'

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
  '≠': '!=',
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

/** What a language needs to say for its text to be tidied. */
export interface Punctuation {
  /** Comments and strings, in which any character may stand. */
  readonly kept: readonly RegExp[]
  /** What only looks like the start of a comment, or is taken for one. */
  readonly commentLike: RegExp
  readonly comment: string
  /** Its own forms of some characters, where they differ from the usual. */
  readonly signs?: Readonly<Record<string, string>>
}

/** The edits that turn what pasting or a keyboard brought in into plain characters. */
export function findLookAlikes(
  text: string,
  { kept, commentLike, comment, signs }: Punctuation,
): Edit[] {
  const pieces = [
    `(?<kept>${kept.map(({ source }) => source).join('|')})`,
    `(?<comment>${commentLike.source}).*`,
    `(?<double>${quoted(DOUBLE_QUOTES)})`,
    `(?<single>${quoted(SINGLE_QUOTES)})`,
    '[^\\t\\n -~]',
  ]
  return Array.from(text.matchAll(new RegExp(pieces.join('|'), 'gu')))
    .flatMap(({ 0: piece, index: from, groups = {} }): Edit[] => {
      const to = from + piece.length
      if (groups.kept) return []
      if (groups.comment) return [{ from, to: from + groups.comment.length, insert: comment }]
      if (!groups.double && !groups.single)
        return [{ from, to, insert: signs?.[piece] ?? plainFormOf(piece) }]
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
