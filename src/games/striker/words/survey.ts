import { isInside } from '../../kit/grid'
import { range } from '../../../base/lists'
import { survey, type Survey } from '../../kit/survey'
import type { Pitch } from '../pitch'
import type { View } from '../rules'
import { describeRun } from './view'

function surveyPenalty(keeper: string): Survey {
  const thirds = ['left', 'middle', 'right']
  const things = thirds.map((third, column) => ({
    at: [0, column] as const,
    mark: third === keeper ? 'K' : '',
    text: `The ${third} of the goal${third === keeper ? ', with the goalkeeper' : ''}.`,
  }))
  return survey({ rows: 1, columns: thirds.length }, [0, 1], things, '')
}

function surveyPitch(pitch: Pitch, { marked, scoringCells }: View): Survey {
  const { rows, columns, striker, mates, defenders, keeper, cones, goalRows } = pitch
  const things = [
    { at: striker, mark: 'P', text: 'The striker, with the ball.' },
    ...mates.map(({ at, shirt }) => {
      const cover = marked.some((mate) => mate.shirt === shirt) ? 'marked' : 'free'
      return { at, mark: String(shirt), text: `Team-mate ${shirt}, ${cover}.` }
    }),
    ...defenders.map((one) => ({ at: one.at, mark: 'D', text: `A defender${describeRun(one)}.` })),
    ...(keeper
      ? [{ at: keeper.at, mark: 'K', text: `The goalkeeper${describeRun(keeper)}.` }]
      : []),
    ...cones.map((at) => ({ at, mark: '^', text: 'A cone.' })),
    ...scoringCells.map((at) => ({ at, mark: '*', text: 'A shot from here scores.' })),
    ...goalRows.map((row) => ({ at: [row, columns] as const, mark: 'G', text: 'The goal.' })),
    ...range(rows)
      .filter((row) => !goalRows.includes(row))
      .map((row) => ({ at: [row, columns] as const, mark: '#', text: 'Off the pitch.' })),
  ]
  const size = { rows, columns: columns + 1 }
  return survey(size, isInside(size, striker) ? striker : [0, 0], things, 'Grass.')
}

export const surveyBoard = (view: View): Survey => ({
  ...(view.field.kind === 'pitch'
    ? surveyPitch(view.field, view)
    : surveyPenalty(view.field.keeper)),
  firstNumber: 1,
})
