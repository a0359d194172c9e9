import type { BestRate } from '../../kit/course'
import { fail, ok, type Result } from '../../kit/result'
import { hasChance } from '../enemy-moves'
import { LIMITS } from '../limits'
import type { Room } from '../room'
import { winChance } from '../solver/odds'
import { shortestWin } from '../solver/search'
import { start } from '../state'

/** Times the shortest path. Best play gains little after the first, which a large room cannot afford. */
const HORIZONS = [3, 1.5]

/** A bot may take its time, so this looks further ahead than advice does, and says how far. */
export function bestRate(room: Room): Result<BestRate, string> {
  const path = shortestWin(start(room))
  if (path === 'too-large') return fail('This room has too many positions for exact odds.')
  if (path === null) return ok({ win: 0, terms: 'There is no way out of this room.' })
  if (!hasChance(room)) return ok({ win: 1, terms: 'This room has no chance in it.' })

  let refusal = ''
  const horizons = HORIZONS.map((times) => Math.ceil(path.length * times))
  for (const turns of room.torch === null ? horizons : [room.torch]) {
    const win = winChance(room, Math.min(turns, room.torch ?? LIMITS.odds.turns))
    if (win.ok) return ok({ win: win.value, terms: termsOf(room, turns, win.value) })
    refusal = win.error
  }
  return fail(refusal)
}

function termsOf({ torch }: Room, turns: number, win: number): string {
  if (torch !== null) return 'The exact odds of best play, before the torch goes out.'
  const odds = `The exact odds of best play within ${Math.min(turns, LIMITS.odds.turns)} turns.`
  return win < 1 ? `${odds} A bot that takes longer may do a little better.` : odds
}
