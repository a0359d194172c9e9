import { counted, percent } from '../../../base/words'
import { LIMITS } from '../limits'

/** What keeps a room from being won. It is `unknown` where finding that out would take too long. */
export type Obstacle =
  | { readonly kind: 'walls' | 'door' | 'spikes' | 'enemies' | 'furniture' | 'unknown' }
  | { readonly kind: 'torch'; readonly lasts: number; readonly needed: number }

/** The chance that best play wins within so many turns. */
export interface Trial {
  readonly win: number
  readonly turns: number
}

/** Why a room that is let through has no par. `tried` is the most turns that were worked out. */
export type NoPar =
  | { readonly kind: 'unchecked' }
  | { readonly kind: 'too-large'; readonly tried: Trial | null; readonly refusal: string }
  | { readonly kind: 'long-odds'; readonly tried: Trial }

const millions = (count: number) => `${count / 1e6} million`
const SEARCH_LIMIT = `${millions(LIMITS.searchSteps)} steps of search`
const { turns, enemiesWithDice, states } = LIMITS.odds
const stoppedAt = (limit: string) =>
  `This room is too large for exact odds, which stop at ${limit}.`

/** The refusal for each of the solver's limits. */
export const TOO_LARGE = {
  turns: `Exact odds look ahead ${turns} turns at most.`,
  enemiesWithDice: `Exact odds stop at ${enemiesWithDice} enemies that roll dice.`,
  statesPerTurn: stoppedAt(`${millions(states.perTurn)} states a turn`),
  statesInAll: stoppedAt(`${millions(states.inAll)} states in all`),
  statesForPar: `The search for par stops at ${millions(states.quick)} states.`,
  steps: stoppedAt(SEARCH_LIMIT),
}

export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'walls':
      return 'This room cannot be won: walls shut the exit off.'
    case 'door':
      return 'This room cannot be won: a door on the way has no key that can be reached.'
    case 'spikes':
      return 'This room cannot be won: the spikes on the way take all the health.'
    case 'enemies':
      return 'This room cannot be won: there is no way past the enemies.'
    case 'furniture':
      return 'This room cannot be won: no use of its crates, pits and plates opens a safe way out.'
    case 'torch':
      return `This room cannot be won: the torch lasts ${counted(obstacle.lasts, 'turn')}, and the shortest way out takes ${obstacle.needed}.`
    case 'unknown':
      return `This room cannot be won, and finding the cause would take over ${SEARCH_LIMIT}.`
  }
}

export const describeWrongPar = (claimed: number, par: number): string =>
  `This room’s file gives a par of ${claimed}, but its par is ${par}.`

export function describeNoPar(reason: NoPar): string {
  switch (reason.kind) {
    case 'unchecked':
      return `This room may have no way out. It is too large to check in ${SEARCH_LIMIT}.`
    case 'too-large':
      return `${reason.tried ? describeTrial(reason.tried) : 'There is a way out.'} ${reason.refusal}`
    case 'long-odds':
      return describeTrial(reason.tried)
  }
}

const describeTrial = ({ win, turns }: Trial): string =>
  `Best play has a chance of ${shortOfPar(win)} within ${counted(turns, 'turn')}, and par needs ${percent(LIMITS.parChance)}.`

/** To a tenth of a percent, and never rounded up to the chance that it falls short of. */
function shortOfPar(win: number): string {
  const tenths = Math.min(Math.round(win * 1000), LIMITS.parChance * 1000 - 1)
  return tenths === 0 ? 'under 0.1%' : `${tenths / 10}%`
}
