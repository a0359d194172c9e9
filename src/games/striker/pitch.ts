import { HEADINGS, isInside, neighbour, opposite, sameCell } from '../kit/grid'
import type { Cell, Heading, Size } from '../kit/grid'
import { range } from '../../base/lists'

export const PITCH_LIMITS = {
  rows: { min: 2, max: 12 },
  columns: { min: 2, max: 24 },
  pace: { min: 0, max: 9 },
} as const

export const SHOT_CELLS = 4
/** A pass is lofted over everyone, to any row within this many columns. */
export const PASS_COLUMNS = 4
/** The shirt of the player who starts with the ball. */
export const STRIKER_SHIRT = 10

export interface Defender {
  readonly at: Cell
  /** It steps on every tick that is a multiple of this. At 0 it stands still. */
  readonly pace: number
  readonly heading: Heading
}

export interface Mate {
  readonly at: Cell
  readonly shirt: number
}

export interface Pitch extends Size {
  readonly kind: 'pitch'
  /** The goal stands just past the last column. */
  readonly goalRows: readonly number[]
  /** Whoever has the ball is the striker, and wears `shirt`. */
  readonly striker: Cell
  readonly shirt: number
  /** From left to right. */
  readonly mates: readonly Mate[]
  readonly defenders: readonly Defender[]
  /** Runs like a defender, but only between the posts. */
  readonly keeper: Defender | null
  readonly cones: readonly Cell[]
  /** In a task to predict a program, these are the only actions that may be played, in order. */
  readonly script?: readonly Move[]
}

/** What the striker can do in open play. */
export type Move = Heading | 'wait' | 'shoot' | { readonly pass: number }

export interface Shot {
  readonly result: 'goal' | 'short' | 'wide' | 'blocked' | 'saved'
  readonly ball: Cell
}

export interface LostPass {
  readonly result: 'underhit' | 'intercepted'
  readonly ball: Cell
  readonly to: Mate
}

export type Obstacle = 'defender' | 'keeper' | 'mate' | 'cone'

/** Field by field: V8 is slow to spread a spread, and that would be half the cost of checking a program. */
export function rearranged(pitch: Pitch, striker: Cell, defenders = pitch.defenders): Pitch {
  const { kind, rows, columns, goalRows, shirt, mates, keeper, cones, script } = pitch
  return { kind, rows, columns, goalRows, striker, shirt, mates, defenders, keeper, cones, script }
}

export const hasDefender = ({ defenders }: Pitch, cell: Cell): boolean =>
  defenders.some(({ at }) => sameCell(at, cell))

export function obstacleAt(pitch: Pitch, cell: Cell): Obstacle | undefined {
  if (hasDefender(pitch, cell)) return 'defender'
  if (pitch.keeper && sameCell(pitch.keeper.at, cell)) return 'keeper'
  if (pitch.mates.some(({ at }) => sameCell(at, cell))) return 'mate'
  return pitch.cones.some((at) => sameCell(at, cell)) ? 'cone' : undefined
}

export function shoot(pitch: Pitch, from: Cell): Shot {
  let ball = from
  for (let flown = 0; flown < SHOT_CELLS; flown++) {
    ball = neighbour(ball, 'east')
    const obstacle = obstacleAt(pitch, ball)
    if (obstacle) return { result: obstacle === 'keeper' ? 'saved' : 'blocked', ball }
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
    .filter((cell) => isInside(pitch, cell) && !obstacleAt(pitch, cell))
    .filter((cell) => shoot(pitch, cell).result === 'goal')
}

/** The cells from which a shot would score, once everyone who is running has got out of the way. */
export function chanceCells(pitch: Pitch): Cell[] {
  const defenders = pitch.defenders.filter(({ pace }) => pace === 0)
  return scoringCells({ ...pitch, defenders, keeper: pitch.keeper?.pace ? null : pitch.keeper })
}

/** The cell of a defender who stands next to a team-mate. */
export const markerOf = (pitch: Pitch, { at }: Mate): Cell | undefined =>
  HEADINGS.map((heading) => neighbour(at, heading)).find((cell) => hasDefender(pitch, cell))

/** How a pass goes wrong, if it does. */
export function losePass(pitch: Pitch, to: Mate): LostPass | undefined {
  const [row, column] = pitch.striker
  const across = to.at[1] - column
  if (Math.abs(across) > PASS_COLUMNS) {
    const down = Math.round(((to.at[0] - row) * PASS_COLUMNS) / Math.abs(across))
    return { result: 'underhit', ball: [row + down, column + Math.sign(across) * PASS_COLUMNS], to }
  }
  const marker = markerOf(pitch, to)
  return marker && { result: 'intercepted', ball: marker, to }
}

const leftToRight = (a: { at: Cell }, b: { at: Cell }): number =>
  a.at[1] - b.at[1] || a.at[0] - b.at[0]

/** The receiver becomes the striker, and the passer a team-mate. */
export function receive(pitch: Pitch, to: Mate): Pitch {
  const others = pitch.mates.filter(({ shirt }) => shirt !== to.shirt)
  const mates = [...others, { at: pitch.striker, shirt: pitch.shirt }].sort(leftToRight)
  return { ...pitch, striker: to.at, shirt: to.shirt, mates }
}

/** They step one after another, the goalkeeper last, so two never take the same cell. */
export function moveDefenders(pitch: Pitch, tick: number): Pitch {
  const isDue = ({ pace }: Defender) => pace > 0 && tick % pace === 0
  const defenders = [...pitch.defenders]
  const moved = rearranged(pitch, pitch.striker, defenders)
  pitch.defenders.forEach((defender, index) => {
    if (isDue(defender)) defenders[index] = advance(defender, moved)
  })
  const { keeper, goalRows } = moved
  return keeper && isDue(keeper) ? { ...moved, keeper: advance(keeper, moved, goalRows) } : moved
}

/** A blocked defender turns round, and steps the other way if that cell is free. */
function advance(defender: Defender, pitch: Pitch, onlyRows?: readonly number[]): Defender {
  const isFree = (cell: Cell) =>
    isInside(pitch, cell) &&
    (onlyRows?.includes(cell[0]) ?? true) &&
    !sameCell(cell, pitch.striker) &&
    !obstacleAt(pitch, cell)
  const blocked = !isFree(neighbour(defender.at, defender.heading))
  const heading = blocked ? opposite(defender.heading) : defender.heading
  const ahead = neighbour(defender.at, heading)
  return { at: isFree(ahead) ? ahead : defender.at, pace: defender.pace, heading }
}
