import { fail, ok, type Result } from '../../../base/result'
import { LIMITS } from '../limits'
import type { Room } from '../room'
import { start } from '../state'
import { TOO_LARGE } from '../words/checks'
import { Budget } from './budget'
import { lookAhead } from './futures'
import { shortestWin } from './search'

/** How soon a win must come to count in a chance. */
export type Horizon =
  | { readonly kind: 'none' | 'torch' }
  | { readonly kind: 'within'; readonly turns: number }
  | { readonly kind: 'by'; readonly turn: number }

/** The horizon that the rules themselves set. */
export const ownHorizon = ({ torch }: Room): Horizon => ({
  kind: torch === null ? 'none' : 'torch',
})

/** A path's turns and half as many again, which is what a brisk player needs. */
export const briskTurns = (pathLength: number): number => Math.ceil(pathLength * 1.5)

/** With this many turns in hand, one more raises the chance in the classic room by under 0.01%. */
const AMPLE_TURNS = 30

/**
 * How far advice and the review look ahead in a room with chance and no torch. It is so far that a
 * wait costs next to nothing, if the room is small enough for that. It depends on the room alone,
 * so that no way of playing can lengthen it.
 */
export function turnsAhead(room: Room, budget: Budget): Result<number, string> {
  const path = shortestWin(start(room), { budget })
  if (path === 'too-large') return fail(TOO_LARGE.steps)
  const length = path?.length ?? 1
  const ample = Math.max(AMPLE_TURNS, 3 * length)
  // Only a part of the budget, which leaves room for the wider outlooks of later positions.
  const outlook = lookAhead([start(room)], ample, new Budget(LIMITS.searchSteps / 5))
  return ok(
    outlook.ok && outlook.value.states <= LIMITS.odds.states.quick ? ample : briskTurns(length),
  )
}
