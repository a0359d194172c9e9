import type { Fix, Span } from '../../shared/programs'

/** Something wrong or doubtful in a program. Its offsets are into the tidied text. */
export interface Finding extends Span {
  readonly message: string
  readonly fix?: Fix
}

export const spanOf = ({ start, end }: { start: number; end: number }): Span => ({
  from: start,
  to: end,
})

export function replacing({ from, to }: Span, insert: string, label?: string): Fix {
  return { label: label ?? `Change it to \`${insert}\``, edits: [{ from, to, insert }] }
}

export const inserting = (at: number, insert: string, label: string): Fix =>
  replacing({ from: at, to: at }, insert, label)

export function lineAround(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset)
  return { from: text.slice(0, offset).lastIndexOf('\n') + 1, to: end < 0 ? text.length : end }
}

export function indentAt(text: string, offset: number): string {
  const { from, to } = lineAround(text, offset)
  return /^[ \t]*/.exec(text.slice(from, to))?.[0] ?? ''
}

/** The end of the last of the lines that are indented under the one at `offset`. */
export function endOfIndented(text: string, offset: number): number {
  const depth = indentAt(text, offset).length
  const { to } = lineAround(text, offset)
  const under = new RegExp(`^(?:(?:\\n[ \\t]*(?=\\n))*\\n[ \\t]{${depth + 1},}\\S.*)*`)
  return to + (under.exec(text.slice(to))?.[0].length ?? 0)
}

/** Keeps a quotation from a program short enough for a sentence. */
export const shorten = (text: string, length = 40): string =>
  text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, '')}…` : text
