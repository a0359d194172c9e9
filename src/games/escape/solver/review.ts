import { HEADINGS, opposite, sameCell } from '../../kit/grid'
import { itemAt } from '../../../base/lists'
import { ok, type Result } from '../../../base/result'
import { hasChance } from '../enemy-moves'
import { LIMITS } from '../limits'
import { outcome, type State } from '../state'
import { view } from '../view'
import { Budget } from './budget'
import { lookAhead, type Outlook } from './futures'
import { briskTurns, ownHorizon, turnsAhead, type Horizon } from './horizon'
import { lastHope, type LastHope } from './last-hope'
import { solve } from './odds'
import { isMistake, NOTICEABLE, type Review, type ReviewedTurn } from './reviewed-turn'

/** `game` is a finished game's positions, from the first to the last. */
export function review(game: readonly State[]): Result<Review, string> {
  const states = game.slice(-LIMITS.reviewTurns - 1)
  const { room } = itemAt(states, 0)
  if (states.length === 1) return ok(reviewOf(ownHorizon(room), []))
  const budget = new Budget()
  const hope = lastHope(states, budget)
  if (!hope.ok) return hope
  if (!hasChance(room)) return ok(reviewOf(ownHorizon(room), certainTurns(states, hope.value)))

  const deadline = room.torch === null ? deadlineFor(states, hope.value, budget) : ok(room.torch)
  if (!deadline.ok) return deadline
  const turns = chancyTurns(states, deadline.value, budget)
  if (!turns.ok) return turns
  const horizon: Horizon =
    room.torch === null ? { kind: 'by', turn: deadline.value } : ownHorizon(room)
  return ok(reviewOf(horizon, turns.value))
}

function reviewOf(horizon: Horizon, turns: readonly ReviewedTurn[]): Review {
  const costs = turns.map((turn) => (isMistake(turn) ? turn.before - turn.chosen : 0))
  const most = Math.max(...costs)
  return { horizon, turns, costliest: most > 0 ? costs.indexOf(most) : null }
}

/** It lies well beyond the game's end, so that no move is blamed for the mere turn that it took. */
function deadlineFor(
  states: readonly State[],
  hope: LastHope | null,
  budget: Budget,
): Result<number, string> {
  const { room, turns } = itemAt(states, states.length - 1)
  const ahead = turnsAhead(room, budget)
  const needed = hope ? hope.state.turns + briskTurns(hope.path.length) : 0
  return ahead.ok ? ok(Math.max(turns + ahead.value, needed)) : ahead
}

function certainTurns(states: readonly State[], hope: LastHope | null): ReviewedTurn[] {
  const chanceAt = ({ turns }: State) => (hope && turns <= hope.state.turns ? 1 : 0)
  return states.slice(1).map((next, index) => {
    const state = itemAt(states, index)
    const turn = turnBetween(state, next)
    const best = (state === hope?.state ? hope.path[0] : undefined) ?? turn.played
    const [before, after] = [chanceAt(state), chanceAt(next)]
    return { ...turn, best, before, chosen: after, after, mayBeDelay: false }
  })
}

/** A game that is too long to work out whole is cut to its later half, and so on down to this. */
const FEWEST_TURNS = 4

function chancyTurns(
  states: readonly State[],
  deadline: number,
  budget: Budget,
): Result<ReviewedTurn[], string> {
  const open = states.filter((state) => outcome(state) === 'playing')
  const outlook = lookAhead(open, deadline, budget)
  if (!outlook.ok) {
    const later = states.slice(Math.floor(states.length / 2))
    return later.length > FEWEST_TURNS ? chancyTurns(later, deadline, budget) : outlook
  }
  const solved = solve(outlook.value)
  const hurried = itemAt(states, 0).room.torch === null ? chancesInAHurry(outlook.value) : null
  const turns = states.slice(1).map((next, index): ReviewedTurn => {
    const turn = turnBetween(itemAt(states, index), next)
    const chances = itemAt(solved, index)
    const before = Math.max(...chances)
    const chosen = itemAt(chances, HEADINGS.indexOf(turn.played))
    return {
      ...turn,
      best: itemAt(HEADINGS, chances.indexOf(before)),
      before,
      chosen,
      mayBeDelay: hurried !== null && chosen > 0 && chosen > itemAt(hurried, index) - NOTICEABLE,
      after: Math.max(...(solved[index + 1] ?? [Number(outcome(next) === 'won')])),
    }
  })
  return ok(turns)
}

/**
 * The best chance at each position with a third of the spare turns taken away. A move that leaves as
 * much as that has done no more harm than a delay would.
 */
function chancesInAHurry(outlook: Outlook): number[] {
  const { layers, starts } = outlook
  const taken = Math.floor((layers.length - starts.length) / 3)
  const solved = solve({ ...outlook, layers: layers.slice(0, layers.length - taken) })
  return solved.map((chances) => Math.max(...chances))
}

function turnBetween(state: State, next: State): Pick<ReviewedTurn, 'number' | 'view' | 'played'> {
  const { at, heading } = next.player
  const played = sameCell(at, state.player.at) ? opposite(heading) : heading
  return { number: next.turns, view: view(state), played }
}
