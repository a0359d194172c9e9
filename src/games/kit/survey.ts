import type { Cell, Size } from './grid'
import { range } from '../../base/lists'

/** Something that is on a cell, as a letter and in words. */
export interface Square {
  readonly mark: string
  readonly text: string
}

/** A board for someone who explores it cell by cell. */
export interface Survey {
  readonly start: Cell
  /** What the game calls its first row and column. */
  readonly firstNumber: 0 | 1
  readonly squares: readonly (readonly Square[])[]
}

/** A cell takes the mark of the first thing on it, and the words of them all. */
export function survey(
  { rows, columns }: Size,
  start: Cell,
  things: readonly (Square & { readonly at: Cell })[],
  nothing: string,
): Survey {
  const squareAt = (row: number, column: number): Square => {
    const here = things.filter(({ at }) => at[0] === row && at[1] === column)
    return { mark: here[0]?.mark ?? '', text: here.map(({ text }) => text).join(' ') || nothing }
  }
  return {
    start,
    firstNumber: 0,
    squares: range(rows).map((row) => range(columns).map((column) => squareAt(row, column))),
  }
}
