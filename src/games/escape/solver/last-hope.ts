import type { Heading } from '../../kit/grid'
import { itemAt } from '../../../base/lists'
import { fail, ok, type Result } from '../../../base/result'
import { outcome, type State } from '../state'
import { TOO_LARGE } from '../words/checks'
import type { Budget } from './budget'
import { shortestWin } from './search'

/** The last position from which a game could still be won, and a shortest win from there. */
export interface LastHope {
  readonly state: State
  readonly path: readonly Heading[]
}

/** Every position before one that can be won can be won too, so the last is found by halving. */
export function lastHope(
  states: readonly State[],
  budget: Budget,
): Result<LastHope | null, string> {
  const last = itemAt(states, states.length - 1)
  if (outcome(last) === 'won') return ok({ state: last, path: [] })
  let hope: LastHope | null = null
  let [from, to] = [0, outcome(last) === 'lost' ? states.length - 1 : states.length]
  while (from < to) {
    const middle = Math.floor((from + to) / 2)
    const state = itemAt(states, middle)
    const path = shortestWin(state, { budget })
    if (path === 'too-large') return fail(TOO_LARGE.steps)
    if (path) [hope, from] = [{ state, path }, middle + 1]
    else to = middle
  }
  return ok(hope)
}
