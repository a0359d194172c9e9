import { diffArrays } from 'diff'

export interface ComparedLine {
  /** Restoring the version brings a line `back`, takes it `away`, or leaves it the `same`. */
  readonly change: 'back' | 'away' | 'same'
  readonly text: string
}

/** Finding the shortest difference takes time by its square, and one this long helps nobody. */
const MAX_CHANGED_LINES = 1000

const linesOf = (code: string): string[] => (code.trim() === '' ? [] : code.trimEnd().split('\n'))

/** What restoring `version` would do to the `present` code, line by line. */
export function compare(present: string, version: string): ComparedLine[] {
  const [from, to] = [linesOf(present), linesOf(version)]
  const parts = diffArrays(from, to, { maxEditLength: MAX_CHANGED_LINES }) ?? [
    { value: from, added: false, removed: true },
    { value: to, added: true, removed: false },
  ]
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text) => ({ change: added ? 'back' : removed ? 'away' : 'same', text }) as const),
  )
}
