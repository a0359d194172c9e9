import { isInside, neighbour, opposite, sameCell } from '../kit/grid'
import type { Cell, Heading, Size } from '../kit/grid'
import { range } from '../kit/lists'

export const SHOT_CELLS = 4

export interface Defender {
  readonly at: Cell
  /** It steps on every tick that is a multiple of this. At 0 it stands still. */
  readonly pace: number
  readonly heading: Heading
}

export interface Pitch extends Size {
  readonly kind: 'pitch'
  /** The goal stands just past the last column. */
  readonly goalRows: readonly number[]
  readonly striker: Cell
  readonly defenders: readonly Defender[]
}

export interface Shot {
  readonly result: 'goal' | 'short' | 'wide' | 'blocked'
  readonly ball: Cell
}

export const hasDefender = ({ defenders }: Pitch, cell: Cell): boolean =>
  defenders.some(({ at }) => sameCell(at, cell))

export function shoot(pitch: Pitch, from: Cell): Shot {
  let ball = from
  for (let flown = 0; flown < SHOT_CELLS; flown++) {
    ball = neighbour(ball, 'east')
    if (hasDefender(pitch, ball)) return { result: 'blocked', ball }
    if (!isInside(pitch, ball)) {
      return { result: pitch.goalRows.includes(ball[0]) ? 'goal' : 'wide', ball }
    }
  }
  return { result: 'short', ball }
}

/** The cells from which a shot would score just now. */
export function scoringCells(pitch: Pitch): Cell[] {
  return pitch.goalRows
    .flatMap((row) => range(SHOT_CELLS).map((back): Cell => [row, pitch.columns - 1 - back]))
    .filter((cell) => isInside(pitch, cell) && !hasDefender(pitch, cell))
    .filter((cell) => shoot(pitch, cell).result === 'goal')
}

/** They step one after another, so two never take the same cell. */
export function moveDefenders(pitch: Pitch, tick: number): Pitch {
  return pitch.defenders.reduce((now, defender, index) => {
    if (defender.pace === 0 || tick % defender.pace !== 0) return now
    return { ...now, defenders: now.defenders.with(index, advance(defender, now)) }
  }, pitch)
}

/** A blocked defender turns round, and steps the other way if that cell is free. */
function advance(defender: Defender, pitch: Pitch): Defender {
  const isFree = (cell: Cell) =>
    isInside(pitch, cell) && !sameCell(cell, pitch.striker) && !hasDefender(pitch, cell)
  const blocked = !isFree(neighbour(defender.at, defender.heading))
  const heading = blocked ? opposite(defender.heading) : defender.heading
  const ahead = neighbour(defender.at, heading)
  return { ...defender, heading, at: isFree(ahead) ? ahead : defender.at }
}
