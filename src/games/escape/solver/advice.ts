import { HEADINGS, type Heading } from '../../kit/grid'
import { itemAt } from '../../../base/lists'
import { fail, ok, type Result } from '../../../base/result'
import { hasChance } from '../enemy-moves'
import type { State } from '../state'
import { TOO_LARGE } from '../words/checks'
import { Budget } from './budget'
import { lookAhead, type Outlook } from './futures'
import { ownHorizon, turnsAhead, type Horizon } from './horizon'
import { lastHope } from './last-hope'
import { solve, type MoveChances } from './odds'
import { shortestWin } from './search'

export interface Advice {
  readonly horizon: Horizon
  readonly win: number
  /** `null` when no move can win within the horizon. */
  readonly best: Heading | null
  /** In a room without chance that can no longer be won, how many turns ago it last could, if that is known. */
  readonly turnsToUndo?: number
}

/** `earlier` are the positions that led to this one, oldest first. */
export function advise(state: State, earlier: readonly State[] = []): Result<Advice, string> {
  if (!hasChance(state.room)) return adviseBySearch(state, earlier)
  const prepared = prepareAdvice(state)
  if (!prepared.ok) return prepared
  const { horizon, outlook } = prepared.value
  const chances = itemAt(solve(outlook), 0)
  const win = Math.max(...chances)
  return ok({ horizon, win, best: win > 0 ? bestMove(outlook, chances) : null })
}

/** Refuses whenever `advise` would, without working out any odds. */
export function checkAdvisable(state: State): Result<true, string> {
  const checked = hasChance(state.room) ? prepareAdvice(state) : adviseBySearch(state)
  return checked.ok ? ok(true) : checked
}

/** Without chance there is a way out or there is none, however long it takes. */
function adviseBySearch(state: State, earlier: readonly State[] = []): Result<Advice, string> {
  const path = shortestWin(state)
  if (path === 'too-large') return fail(TOO_LARGE.steps)
  const horizon = ownHorizon(state.room)
  if (path) return ok({ horizon, win: 1, best: itemAt(path, 0) })
  // The verdict stands even where looking back would take too long.
  const hope = earlier.length > 0 ? lastHope(earlier, new Budget()) : undefined
  const last = hope?.ok ? hope.value : null
  return ok({
    horizon,
    win: 0,
    best: null,
    ...(last && { turnsToUndo: state.turns - last.state.turns }),
  })
}

function prepareAdvice(state: State): Result<{ horizon: Horizon; outlook: Outlook }, string> {
  const { room, turns } = state
  const budget = new Budget()
  const ahead = room.torch === null ? turnsAhead(room, budget) : ok(room.torch - turns)
  if (!ahead.ok) return ahead
  const outlook = lookAhead([state], turns + ahead.value, budget)
  if (!outlook.ok) return outlook
  const horizon: Horizon =
    room.torch === null ? { kind: 'within', turns: ahead.value } : ownHorizon(room)
  return ok({ horizon, outlook: outlook.value })
}

/** Chances closer than this differ only by rounding. */
const TIE = 1e-12

/** Slight, so that it chooses between equal chances and does not trade any away. */
const IMPATIENCE = 1 - 1e-6

/** Of equally good moves, the one that wins sooner. */
function bestMove(outlook: Outlook, chances: MoveChances): Heading {
  const win = Math.max(...chances)
  const equals = chances.flatMap((chance, index) => (chance > win * (1 - TIE) ? index : []))
  const hurried = equals.length > 1 ? itemAt(solve(outlook, IMPATIENCE), 0) : chances
  const worth = (index: number) => itemAt(hurried, index)
  return itemAt(
    HEADINGS,
    equals.reduce((best, index) => (worth(index) > worth(best) + TIE ? index : best)),
  )
}
