import type { Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { placeBehind } from './doors'
import { isGuarded, type Quest } from './state'

/** The last step of a shortest way to a room. */
export interface Route {
  readonly from: number
  readonly heading: Heading
  readonly steps: number
}

/** Finds every room that can be reached through safe, known ones, the nearest first. */
export function routesFrom({ rooms, at, setup }: Quest): Map<number, Route> {
  const routes = new Map<number, Route>()
  const queue = [at]
  for (const from of queue) {
    const room = itemAt(rooms, from)
    if (!room.visited || isGuarded(room)) continue
    for (const heading of room.doors) {
      const to = placeBehind(from, heading, setup.size)
      if (to === undefined || to === at || routes.has(to)) continue
      routes.set(to, { from, heading, steps: (routes.get(from)?.steps ?? 0) + 1 })
      queue.push(to)
    }
  }
  return routes
}
