import type { Edit, Fix, Span } from '../../shared/programs'

/** Something that may be wrong in a program. Its offsets are into the tidied text. */
export interface Finding extends Span {
  readonly message: string
  /** It is offered only if a trial shows that it gets the program further. */
  readonly fix?: Fix
  /** Edits that show whether the finding matters, but are too arbitrary to offer. */
  readonly probe?: readonly Edit[]
  /** What it takes for this to be named as the cause. The default is `likely`. */
  readonly certainty?: Certainty
  /** The code whose running it has a say in, such as the whole `if` for a doubtful condition. */
  readonly governs?: Span
}

/**
 * A `sure` finding needs no evidence, a `likely` one must bear on the failure, and a `guess` must
 * mend it. `choose-cause.ts` has the details.
 */
export type Certainty = 'sure' | 'likely' | 'guess'

export const sure = (finding: Finding): Finding => ({ ...finding, certainty: 'sure' })
export const guess = (finding: Finding): Finding => ({ ...finding, certainty: 'guess' })

export const spanOf = ({ start, end }: { start: number; end: number }): Span => ({
  from: start,
  to: end,
})

export const contains = (outer: Span, { from, to }: Span): boolean =>
  outer.from <= from && to <= outer.to

export const insertion = (at: number, insert: string): Edit => ({ from: at, to: at, insert })
export const removal = ({ from, to }: Span): Edit => ({ from, to, insert: '' })

export const editing = (label: string, edits: readonly Edit[]): Fix => ({
  label,
  edits: edits.toSorted((a, b) => a.from - b.from),
})

export function replacingAll(spans: readonly Span[], insert: string, label?: string): Fix {
  const edits = spans.map(({ from, to }) => ({ from, to, insert }))
  return editing(label ?? `Change it to \`${shorten(insert)}\``, edits)
}

export const replacing = (span: Span, insert: string, label?: string): Fix =>
  replacingAll([span], insert, label)

export const inserting = (at: number, insert: string, label: string): Fix =>
  editing(label, [insertion(at, insert)])

export function lineAround(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset)
  return { from: text.slice(0, offset).lastIndexOf('\n') + 1, to: end < 0 ? text.length : end }
}

/** A span with its line break, if nothing else is on its lines. Taking that out leaves no blank line. */
export function withOwnLine(text: string, span: Span): Span {
  const [{ from }, { to }] = [lineAround(text, span.from), lineAround(text, span.to)]
  const alone = !text.slice(from, span.from).trim() && !text.slice(span.to, to).trim()
  return alone ? { from, to: Math.min(to + 1, text.length) } : { from: span.from, to: span.to }
}

export function indentAt(text: string, offset: number): string {
  const { from, to } = lineAround(text, offset)
  return /^[ \t]*/.exec(text.slice(from, to))?.[0] ?? ''
}

/** How far a line is indented, in columns. */
export const depthAt = (text: string, offset: number): number =>
  indentAt(text, offset).replaceAll('\t', '    ').length

/** The end of the last line from `offset` on that is indented further than the line at `head`. */
export function endOfIndented(text: string, offset: number, head = offset): number {
  const depth = depthAt(text, head)
  let end = lineAround(text, offset).to
  for (let at = end + 1; at < text.length;) {
    const { to } = lineAround(text, at)
    if (text.slice(at, to).trim()) {
      if (depthAt(text, at) <= depth) break
      end = to
    }
    at = to + 1
  }
  return end
}

/** Keeps a quotation from a program short enough for a sentence. */
export const shorten = (text: string, length = 40): string =>
  text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, '')}…` : text

/** A part of a program, as it stands in a message. */
export const quote = (code: string): string => `\`${shorten(code).replaceAll('`', '’')}\``
