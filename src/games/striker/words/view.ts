import type { Cell } from '../../kit/grid'
import type { Defender, Pitch } from '../pitch'
import type { Ending, View } from '../rules'

export const ENDINGS: Record<Ending['result'], string> = {
  goal: 'Goal!',
  saved: 'Saved!',
  tackled: 'Tackled!',
  blocked: 'Blocked!',
  out: 'Out!',
  short: 'Short!',
  wide: 'Wide!',
  tripped: 'Cone!',
  bumped: 'Bump!',
  intercepted: 'Cut out!',
  underhit: 'Too far!',
  mispredicted: 'Not that!',
}

const describeCell = ([row, column]: Cell) => `row ${row + 1}, column ${column + 1}`

export const describeRun = ({ pace, heading }: Defender) =>
  pace > 0 ? `, running ${heading === 'north' ? 'up' : 'down'}` : ''

const describeRunner = (runner: Defender) => describeCell(runner.at) + describeRun(runner)

/** A row at a time, since a drill can have dozens. */
function describeCones({ cones }: Pitch): string[] {
  const rows = [...new Set(cones.map(([row]) => row))].sort((a, b) => a - b)
  return rows.map((row) => {
    const columns = cones.filter((cone) => cone[0] === row).map((cone) => cone[1] + 1)
    return `Cones in row ${row + 1}: column ${columns.join(', ')}.`
  })
}

function describePitch(pitch: Pitch, marked: View['marked']): string[] {
  const { striker, mates, keeper } = pitch
  const who = mates.length > 0 ? `The striker, number ${pitch.shirt},` : 'The striker'
  return [
    `${who} is at ${describeCell(striker)}.`,
    ...mates.map(({ shirt, at }) => {
      const cover = marked.some((mate) => mate.shirt === shirt) ? 'marked' : 'free'
      return `Team-mate ${shirt} is ${cover} at ${describeCell(at)}.`
    }),
    ...pitch.defenders.map((defender) => `A defender is at ${describeRunner(defender)}.`),
    ...(keeper ? [`The goalkeeper is at ${describeRunner(keeper)}.`] : []),
    ...describeCones(pitch),
    `The goal is past column ${pitch.columns}, in row ${pitch.goalRows.map((row) => row + 1).join(', ')}.`,
  ]
}

/** The picture in words. Rows and columns are counted from 1, as a listener would. */
export function describeView({ field, ending, marked }: View): string {
  const sentences =
    field.kind === 'penalty'
      ? [`A penalty. The goalkeeper is at the ${field.keeper} of the goal.`]
      : describePitch(field, marked)
  return [...(ending ? [ENDINGS[ending.result]] : []), ...sentences].join(' ')
}
