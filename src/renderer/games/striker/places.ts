import type { Cell } from '../../../games/kit/grid'
import type { Pitch } from '../../../games/striker/pitch'
import type { Ending } from '../../../games/striker/rules'
import type { TraceStep } from '../../../shared/programs'

export const CELL = 100
/** Round the grass. The goal stands in the right one, and the foot's is as wide as the top's. */
export const MARGINS = { left: 40, top: 50, right: 105 }

export const centre = ([row, column]: Cell) => [(column + 0.5) * CELL, (row + 0.5) * CELL] as const
export const at = (cell: Cell) => `translate(${centre(cell).join('px,')}px)`

/** A striker who is stopped gets only part of the way. */
export function strikerPlace({ striker }: Pitch, ending: Ending | null): Cell {
  if (!ending || !('into' in ending)) return striker
  return [(striker[0] + ending.into[0]) / 2, (striker[1] + ending.into[1]) / 2]
}

/** How far before the middle of its last cell the ball stops. */
const STOPS_BEFORE = {
  blocked: 0.55,
  saved: 0.5,
  intercepted: 0.4,
  short: 0,
  underhit: 0,
  goal: 0.1,
  wide: 0.1,
}

export function ballPlace(pitch: Pitch, ending: Ending | null): Cell {
  if (ending && 'ball' in ending)
    return [ending.ball[0], ending.ball[1] - STOPS_BEFORE[ending.result]]
  const [row, column] = strikerPlace(pitch, ending)
  return [row + 0.27, column + 0.33]
}

/** The cells that a question has just looked at. */
export function cellsAsked(pitch: Pitch, call: TraceStep['call']): Cell[] {
  if (!call?.answer) return []
  const [row, column] = pitch.striker
  switch (call.name) {
    case 'inFront':
      return [[row, column + 1]]
    case 'isAbove':
      return [[row - 1, column]]
    case 'isBelow':
      return [[row + 1, column]]
    case 'keeperAhead':
      return [[row, pitch.columns - 1]]
    case 'goalIsAbove':
    case 'goalIsBelow':
      return pitch.goalRows.map((goal) => [goal, pitch.columns - 1])
    case 'canShoot':
      return [pitch.striker]
    case 'isMarked':
      return pitch.mates.filter(({ shirt }) => String(shirt) === call.values).map((mate) => mate.at)
    case 'teamMates':
      return pitch.mates.map((mate) => mate.at)
    default:
      return []
  }
}
