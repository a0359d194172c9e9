import { diffArrays } from 'diff'

export interface ComparedLine {
  readonly change: 'added' | 'removed' | 'same'
  readonly text: string
}

/** Finding the shortest difference takes time by its square, and one this long helps nobody. */
const MAX_CHANGED_LINES = 1000

const linesOf = (code: string): string[] => (code.trim() === '' ? [] : code.trimEnd().split('\n'))

/** What turns one program into another, line by line. */
export function compare(before: string, after: string): ComparedLine[] {
  const [from, to] = [linesOf(before), linesOf(after)]
  const parts = diffArrays(from, to, { maxEditLength: MAX_CHANGED_LINES }) ?? [
    { value: from, added: false, removed: true },
    { value: to, added: true, removed: false },
  ]
  return parts.flatMap(({ value, added, removed }) =>
    value.map(
      (text) => ({ change: added ? 'added' : removed ? 'removed' : 'same', text }) as const,
    ),
  )
}
