import { HEADINGS, opposite, sameCell, type Heading } from '../../kit/grid'
import { itemAt, range } from '../../kit/lists'
import { ok, type Result } from '../../kit/result'
import { LIMITS } from '../limits'
import { outcome, type State } from '../state'
import { view, type View } from '../view'
import { bestMove, horizonOf, TIE, type Horizon } from './advice'
import { unfold } from './futures'
import { solve, type MoveChances } from './odds'
import { Wanderers } from './wanderers'

export interface ReviewedTurn extends Horizon {
  readonly number: number
  /** Before the move. */
  readonly view: View
  readonly played: Heading
  /** The best chance before the move, then after the move, then after the dice. */
  readonly before: number
  readonly chosen: number
  readonly after: number
  /** Given when the move that was played cost something. */
  readonly better: Heading | null
}

export interface Review {
  readonly turns: readonly ReviewedTurn[]
  /** The index of the move that cost most, if any cost anything. */
  readonly costliest: number | null
}

/** `states` are a game's positions from the first to the last. */
export function review(game: readonly State[]): Result<Review, string> {
  const states = game.slice(-LIMITS.reviewTurns - 1)
  const horizons: Horizon[] = []
  for (const state of states.slice(0, -1)) {
    const horizon = horizonOf(state)
    if (!horizon.ok) return horizon
    // A room that is too large shows it at the first position, which spares measuring all the rest.
    const fits =
      horizons.length > 0 ? horizon : unfold([state], horizon.value.deadline, new Wanderers(state))
    if (!fits.ok) return fits
    horizons.push(horizon.value)
  }

  const turns: ReviewedTurn[] = []
  for (const deadline of new Set(horizons.map((horizon) => horizon.deadline))) {
    const indexes = range(horizons.length).filter(
      (index) => itemAt(horizons, index).deadline === deadline,
    )
    // Each position and the one after it, so that luck is measured against the same deadline.
    const open = [...new Set(indexes.flatMap((index) => states.slice(index, index + 2)))].filter(
      (state) => outcome(state) === 'playing' && state.turns < deadline,
    )
    const solved = solve(open, deadline)
    if (!solved.ok) return solved
    const chancesOf = (state: State): MoveChances =>
      solved.value[open.indexOf(state)] ?? [Number(outcome(state) === 'won')]
    for (const index of indexes) {
      turns[index] = reviewTurn(
        itemAt(states, index),
        itemAt(states, index + 1),
        itemAt(horizons, index),
        chancesOf,
      )
    }
  }

  const costs = turns.map(({ before, chosen }) => before - chosen)
  const most = Math.max(...costs)
  return ok({ turns, costliest: most > TIE ? costs.indexOf(most) : null })
}

function reviewTurn(
  state: State,
  next: State,
  horizon: Horizon,
  chancesOf: (state: State) => MoveChances,
): ReviewedTurn {
  const { at, heading } = next.player
  const played = sameCell(at, state.player.at) ? opposite(heading) : heading
  const chances = chancesOf(state)
  const [before, chosen] = [Math.max(...chances), itemAt(chances, HEADINGS.indexOf(played))]
  return {
    ...{ ...horizon, number: next.turns, view: view(state), played, before, chosen },
    after: Math.max(...chancesOf(next)),
    better: before - chosen > TIE ? bestMove(state, horizon.deadline, chances) : null,
  }
}
