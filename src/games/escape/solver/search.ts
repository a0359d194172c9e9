import { HEADINGS, type Heading } from '../../kit/grid'
import { itemAt } from '../../kit/lists'
import { nextPieces, rollsDice } from '../enemy-moves'
import type { Enemy } from '../room'
import { outcome, type Piece, type State } from '../state'
import { placeOf } from '../tiles'
import { resolveTurn } from '../turn'

/** The same position without some of its enemies. */
export function without(state: State, leaveOut: (enemy: Enemy) => boolean): State {
  const kept = state.room.enemies.map((enemy) => !leaveOut(enemy))
  const keep = <Item>(items: readonly Item[]) => items.filter((_, index) => kept[index])
  return {
    ...state,
    room: { ...state.room, enemies: keep(state.room.enemies) },
    enemies: keep(state.enemies),
  }
}

/** Where each enemy goes next. For one that rolls dice this is only one of its ways. */
export function certainMoves(state: State): Piece[] {
  return state.room.enemies.map(
    (enemy, index) => itemAt(nextPieces(enemy, itemAt(state.enemies, index), state), 0).value,
  )
}

/** All that the future depends on, but for dice and the torch. The player's heading is not: any can be picked. */
export const keyOf = (state: State): string => `${playerKeyOf(state)} ${roomKeyOf(state)}`

const playerKeyOf = ({ room, player, health }: State): number =>
  placeOf(room, player.at) * (room.health + 1) + health

function roomKeyOf({ room, used, enemies, turns }: State): string {
  let key = used.join()
  for (const [index, enemy] of room.enemies.entries()) {
    if (rollsDice(enemy)) continue
    const { at, heading } = itemAt(enemies, index)
    key += ` ${placeOf(room, at)}:${enemy.route ? turns % enemy.route.length : enemy.kind === 'hunter' ? '' : heading}`
  }
  return key
}

export const SEARCH_LIMIT = 300_000

export interface SearchOptions {
  readonly unhurt?: boolean
  /** How many positions to look at before giving up. */
  readonly limit?: number
}

/** A shortest win, as if enemies that roll dice were not there. `null` proves that there is none. */
export function shortestWin(
  from: State,
  { unhurt = false, limit = SEARCH_LIMIT }: SearchOptions = {},
): Heading[] | null | 'too-large' {
  interface Node {
    readonly state: State
    readonly way?: { readonly from: Node; readonly heading: Heading }
  }
  const first = without(from, rollsDice)
  // In two steps, since text is slow to look up and a position's four moves mostly leave the same room.
  const seen = new Map<string, Set<number>>()
  function seenIn(state: State): Set<number> {
    const key = roomKeyOf(state)
    const players = seen.get(key) ?? new Set()
    if (players.size === 0) seen.set(key, players)
    return players
  }
  seenIn(first).add(playerKeyOf(first))
  const queue: Node[] = [{ state: first }]
  for (const node of queue) {
    if (queue.length > limit) return 'too-large'
    const enemies = certainMoves(node.state)
    let untouched: Set<number> | undefined
    for (const heading of HEADINGS) {
      const { state } = resolveTurn(node.state, heading, enemies)
      const result = outcome(state)
      if (result === 'lost' || (unhurt && state.hurt)) continue
      if (result === 'won') {
        const path = [heading]
        for (let { way } = node; way; way = way.from.way) path.push(way.heading)
        return path.reverse()
      }
      const players = state.used === node.state.used ? (untouched ??= seenIn(state)) : seenIn(state)
      if (players.has(playerKeyOf(state))) continue
      players.add(playerKeyOf(state))
      queue.push({ state, way: { from: node, heading } })
    }
  }
  return null
}
