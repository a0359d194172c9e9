import type { Shape } from '../../../games/kit/teaching'
import type { Edit, Span } from '../../../shared/programs'

// What writing by clicking is made of, in any language.

/** Loops inside one another take these names for their counters, in turn. */
export const COUNTERS = ['i', 'j', 'k']
/** A new `for` can be run as it stands. */
export const FIRST_COUNT = '3'

/** A call that gives a value, such as a question. */
export interface Call {
  readonly text: string
  readonly takesValue?: boolean
}

/** An `own` item is one that the program has made, such as a call of its function. */
export type CallItem = Call & { readonly kind: 'action' | 'question' | 'own' }

export type PaletteItem =
  | CallItem
  | { readonly kind: 'shape'; readonly text: Shape }
  | { readonly kind: 'number'; readonly by: 1 | -1 }

/** What a click does: an edit and where it leaves the cursor, or a tip that says why there is none. */
export type PlannedEdit =
  | {
      readonly edit: Edit
      readonly cursor: number
      /** The text from here to the cursor is left selected, so that typing replaces it. */
      readonly selectFrom?: number
    }
  | { readonly tip: string }

export type EditPlanner = (code: string, cursor: number) => PlannedEdit

export interface Line extends Span {
  readonly text: string
  readonly indent: string
}

export function lineAt(code: string, offset: number): Line {
  const from = code.slice(0, offset).lastIndexOf('\n') + 1
  const end = code.indexOf('\n', offset)
  const to = end < 0 ? code.length : end
  const text = code.slice(from, to)
  return { from, to, text, indent: /^\s*/.exec(text)?.[0] ?? '' }
}

export const spanOf = (match: RegExpExecArray, offset: number): Span => ({
  from: offset + match.index,
  to: offset + match.index + match[0].length,
})

export const stayAt = (cursor: number): PlannedEdit => ({
  edit: { from: cursor, to: cursor, insert: '' },
  cursor,
})

/** The cursor goes on to the call's own brackets, or else to the block that the line opens. */
export function fill(code: string, { from, to }: Span, { text, takesValue }: Call): PlannedEdit {
  const edit = { from, to, insert: text }
  if (takesValue) return { edit, cursor: from + text.length - 1 }
  const header = lineAt(code, to)
  const body = lineAt(code, header.to + 1)
  const next = header.to < code.length && !body.text.trim() ? body.to : header.to
  return { edit, cursor: next + text.length - (to - from) }
}

export function unusedName(code: string, name: string): string {
  const taken = new Set(code.match(/\w+/g))
  let count = 1
  while (taken.has(count === 1 ? name : `${name}${count}`)) count++
  return count === 1 ? name : `${name}${count}`
}

/** Makes the number at a place bigger or smaller. An empty place counts as 0. */
export function stepNumber(
  code: string,
  cursor: number,
  place: Span | undefined,
  by: 1 | -1,
): PlannedEdit {
  if (!place) return { tip: 'This changes a number. Click on one, or add a `for` first.' }
  const insert = `${Math.max(0, Number(code.slice(place.from, place.to)) + by)}`
  const edit = { ...place, insert }
  // From inside a loop the cursor stays put, so that the next command still goes there.
  return place.to < lineAt(code, cursor).from
    ? { edit, cursor: cursor + insert.length - (place.to - place.from) }
    : { edit, cursor: place.from + insert.length, selectFrom: place.from }
}
