import type { Cell } from '../kit/grid'
import type { Ending, View } from './rules'

export const ENDINGS: Record<Ending['result'], string> = {
  goal: 'Goal!',
  saved: 'Saved!',
  tackled: 'Tackled!',
  blocked: 'Blocked!',
  out: 'Out!',
  short: 'Short!',
  wide: 'Wide!',
}

const describeCell = ([row, column]: Cell) => `row ${row + 1}, column ${column + 1}`

/** The picture in words. Rows and columns are counted from 1, as a listener would. */
export function describeView({ field, ending }: View): string {
  const sentences =
    field.kind === 'penalty'
      ? [`A penalty. The goalkeeper is at the ${field.keeper} of the goal.`]
      : [
          `The striker is at ${describeCell(field.striker)}.`,
          ...field.defenders.map(({ at }) => `A defender is at ${describeCell(at)}.`),
          `The goal is past column ${field.columns}, in row ${field.goalRows.map((row) => row + 1).join(', ')}.`,
        ]
  return [...(ending ? [ENDINGS[ending.result]] : []), ...sentences].join(' ')
}
