import { itemAt } from '../base/lists'
import type { Edit, Place, Remark, Span } from '../shared/programs'
import type { Finding } from './advice/finding'

/** A program as it was written and as it is understood, with the way back from one to the other. */
export class Source {
  readonly text: string
  /** For each offset in `text`, the offset in what was written. */
  readonly #origins: number[] = []
  #lineStarts: number[] | undefined

  constructor(
    readonly written: string,
    private readonly edits: readonly Edit[],
  ) {
    let text = ''
    let copied = 0
    const end = { from: written.length, to: written.length, insert: '' }
    for (const { from, to, insert } of [...edits, end]) {
      text += written.slice(copied, from) + insert
      while (copied < from) this.#origins.push(copied++)
      this.#origins.push(...Array<number>(insert.length).fill(from))
      copied = to
    }
    this.text = text
  }

  place(span: Span): Place {
    return this.withLine(this.asWritten(span))
  }

  remark({ from, to, message, fix }: Finding): Remark {
    const remark = { ...this.place({ from, to }), message }
    return fix ? { ...remark, fix: { ...fix, edits: this.editsAsWritten(fix.edits) } } : remark
  }

  editsAsWritten(edits: readonly Edit[]): Edit[] {
    return edits.map((edit) => ({ ...this.asWritten(edit), insert: edit.insert }))
  }

  /** The offer to make what was written the same as what was understood. */
  get tidyingNotes(): Remark[] {
    const { edits } = this
    // A first line such as #!/usr/bin/env node is no mistake.
    const first = edits.find(({ from }) => from > 0 || !this.written.startsWith('#!'))
    if (!first) return []
    const what = first.insert.trim()
      ? `a character that only looks like \`${first.insert}\``
      : 'an invisible character'
    const message = `Here is ${what}. It was understood, but other tools may trip over it.`
    return [{ ...this.withLine(first), message, fix: { label: 'Tidy up', edits } }]
  }

  asWritten({ from, to }: Span): Span {
    const origin = (offset: number) => this.#origins[offset] ?? this.written.length
    return { from: origin(from), to: origin(to) }
  }

  /** Adds the line and the column to a span of what was written. */
  withLine({ from, to }: Span): Place {
    const starts = (this.#lineStarts ??= Array.from(
      this.written.matchAll(/(?<=^|\n)/g),
      ({ index }) => index,
    ))
    // A trace asks for thousands of places, so the line is found by halving.
    let [line, past] = [0, starts.length]
    while (past - line > 1) {
      const middle = (line + past) >> 1
      if (itemAt(starts, middle) <= from) line = middle
      else past = middle
    }
    return { from, to, line: line + 1, column: from - itemAt(starts, line) + 1 }
  }
}
