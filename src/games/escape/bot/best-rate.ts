import type { BestRate } from '../../kit/course'
import { fail, ok, type Result } from '../../../base/result'
import { hasChance } from '../enemy-moves'
import { LIMITS } from '../limits'
import type { Room } from '../room'
import { Budget } from '../solver/budget'
import { lookAhead } from '../solver/futures'
import { briskTurns } from '../solver/horizon'
import { bestChance } from '../solver/odds'
import { shortestWin } from '../solver/search'
import { start } from '../state'
import { TOO_LARGE } from '../words/checks'
import type { BotSetup } from './setup'

/** A bot may take its time, so this allows three times the shortest path if it can, and says how much. */
export function bestRate(room: BotSetup): Result<BestRate, string> {
  if ('difficulty' in room) return ok({ win: 1, terms: 'Every one of these rooms can be won.' })
  const budget = new Budget()
  const path = shortestWin(start(room), { budget })
  if (path === 'too-large') return fail(TOO_LARGE.steps)
  if (path === null) return ok({ win: 0, terms: 'There is no way out of this room.' })
  if (!hasChance(room)) return ok({ win: 1, terms: 'This room has no chance in it.' })

  const allowed = (turns: number) => room.torch ?? Math.min(turns, LIMITS.odds.turns)
  const [brisk, ample] = [allowed(briskTurns(path.length)), allowed(3 * path.length)]
  // The shorter goes first, so that a room which is too large for both is refused after one try.
  const least = lookAhead([start(room)], brisk, budget)
  if (!least.ok) return least
  const most = ample > brisk ? lookAhead([start(room)], ample, new Budget()) : least
  const [turns, outlook] = most.ok ? [ample, most.value] : [brisk, least.value]
  const win = bestChance(outlook)
  return ok({ win, terms: termsOf(room, turns, win) })
}

function termsOf({ torch }: Room, turns: number, win: number): string {
  if (torch !== null) return 'The exact odds of best play, before the torch goes out.'
  const odds = `The exact odds of best play within ${turns} turns.`
  return win < 1 ? `${odds} A bot that takes longer may do better.` : odds
}
