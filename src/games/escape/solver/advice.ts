import { HEADINGS, type Heading } from '../../kit/grid'
import { itemAt } from '../../kit/lists'
import { fail, ok, type Result } from '../../kit/result'
import { start, type State } from '../state'
import { lookAhead, solve, type MoveChances } from './odds'
import { shortestWin } from './search'

/** Chances closer than this differ only by rounding. */
export const TIE = 1e-12

export interface Horizon {
  /** The number of the last turn that counts. */
  readonly deadline: number
  readonly by: 'torch' | 'path'
}

export interface Advice extends Horizon {
  readonly win: number
  /** `null` when no move can win in time. */
  readonly best: Heading | null
  readonly moves: readonly { readonly heading: Heading; readonly win: number }[]
}

/**
 * The torch, or else the shortest path and half as much again: without a limit the classic room is a
 * near-certain win, and every move looks alike. Once that cannot be met, it is measured afresh.
 */
export function horizonOf(state: State): Result<Horizon, string> {
  const { room, turns } = state
  if (room.torch !== null) return ok({ deadline: room.torch, by: 'torch' })
  const [whole, rest] = [shortestWin(start(room)), shortestWin(state)]
  if (whole === 'too-large' || rest === 'too-large')
    return fail('This room has too many positions for exact odds.')
  const allowance = (path: Heading[] | null) => Math.ceil((path?.length ?? 1) * 1.5)
  const inTime = turns + (rest?.length ?? 1) <= allowance(whole)
  return ok({ deadline: inTime ? allowance(whole) : turns + allowance(rest), by: 'path' })
}

/** Refuses whenever `advise` would, without working anything out. */
export function checkAdvisable(state: State): Result<true, string> {
  const horizon = horizonOf(state)
  const outlook = horizon.ok ? lookAhead([state], horizon.value.deadline) : horizon
  return outlook.ok ? ok(true) : outlook
}

export function advise(state: State): Result<Advice, string> {
  const horizon = horizonOf(state)
  if (!horizon.ok) return horizon
  const solved = solve([state], horizon.value.deadline)
  if (!solved.ok) return solved
  const chances = itemAt(solved.value, 0)
  return ok({
    ...horizon.value,
    win: Math.max(...chances),
    best: bestMove(state, horizon.value.deadline, chances),
    moves: HEADINGS.map((heading, index) => ({ heading, win: itemAt(chances, index) })),
  })
}

/** Slight, so that it chooses between equal chances and does not trade any away. */
const IMPATIENCE = 1 - 1e-6

/** Of equally good moves, the one that wins sooner. */
export function bestMove(state: State, deadline: number, chances: MoveChances): Heading | null {
  const win = Math.max(...chances)
  if (win === 0) return null
  const equals = chances.flatMap((chance, index) => (chance > win - TIE ? index : []))
  const hurried = equals.length > 1 ? solve([state], deadline, IMPATIENCE) : undefined
  const worth = (index: number) => (hurried?.ok ? itemAt(itemAt(hurried.value, 0), index) : 0)
  return itemAt(
    HEADINGS,
    equals.reduce((best, index) => (worth(index) > worth(best) + TIE ? index : best)),
  )
}
