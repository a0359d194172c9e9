import { HEADINGS, sameCell, type Heading } from '../../kit/grid'
import { nextPieces } from '../enemy-moves'
import { asEnemiesFindIt } from '../player-moves'
import { outcome, type State } from '../state'
import { furnitureOf } from '../tiles'
import { resolveTurn } from '../turn'
import { Budget } from './budget'
import {
  certainMoves,
  countWays,
  distanceToExit,
  everyWay,
  PositionKeys,
  without,
} from './positions'

export interface SearchOptions {
  readonly unhurt?: boolean
  readonly budget?: Budget
}

interface Node {
  readonly state: State
  readonly way?: { readonly from: Node; readonly heading: Heading }
}

/** A shortest win with the luckiest dice, by A* search. `null` proves that there is none. */
export function shortestWin(
  from: State,
  { unhurt = false, budget = new Budget() }: SearchOptions = {},
): Heading[] | null | 'too-large' {
  const isFurnished = furnitureOf(from.room).any
  // Among furniture an enemy may be of use, so each roll of its dice is tried.
  const first = isFurnished ? from : withoutLuckyEnemies(from)
  const ways = isFurnished ? countWays(first.room) : 1
  const distanceFrom = distanceToExit(first.room)
  const keys = new PositionKeys()
  const earliestTurns = new Map<number, number>()
  /** The positions that wait to be tried, by the fewest turns in which a win through them could come. */
  const waiting: (Node[] | undefined)[] = []

  function add(node: Node, key: number): void {
    const { turns, player, room } = node.state
    const soonest = turns + distanceFrom(player.at)
    if (soonest > (room.torch ?? Number.MAX_SAFE_INTEGER)) return
    if (turns >= (earliestTurns.get(key) ?? Infinity)) return
    earliestTurns.set(key, turns)
    ;(waiting[soonest - first.turns] ??= []).push(node)
  }

  add({ state: first }, keys.of(first))
  for (const nodes of waiting) {
    // Of equally promising positions, the newest has come furthest.
    for (let node = nodes?.pop(); node; node = nodes?.pop()) {
      if (!budget.pay(node.state, HEADINGS.length * ways)) return 'too-large'
      const usual = certainMoves(node.state)
      const keyOf = keys.after(node.state, usual)
      for (const heading of HEADINGS) {
        const found = asEnemiesFindIt(node.state, heading)
        const isUsual = ways === 1 && found === node.state
        for (const enemies of isUsual ? [usual] : everyWay(found).map(({ value }) => value)) {
          const { state } = resolveTurn(node.state, heading, enemies)
          const result = outcome(state)
          if (result === 'lost' || (unhurt && state.hurt)) continue
          const next = { state, way: { from: node, heading } }
          if (result === 'won') return pathTo(next)
          add(next, isUsual ? keyOf(state) : keys.of(state))
        }
      }
    }
  }
  return null
}

/**
 * An enemy whose dice can take it to two cells can always miss the player, wherever it has got to.
 * So the only enemies with dice that can bar the way are those that are boxed in.
 */
const withoutLuckyEnemies = (state: State): State =>
  without(state, (enemy, piece) => {
    const cells = nextPieces(enemy, piece, state).map(({ value }) => value.at)
    return cells.some((cell) => cells.some((other) => !sameCell(cell, other)))
  })

function pathTo({ way }: Node): Heading[] {
  const path: Heading[] = []
  for (; way; way = way.from.way) path.push(way.heading)
  return path.reverse()
}
