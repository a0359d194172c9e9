import { neighbour } from '../../../src/games/kit/grid'

/** Each known room that can be reached through safe ones, nearest first, with the first step to it. */
export function routes({ map, at }) {
  const byCell = new Map(map.map((room) => [String(room.at), room]))
  const found = new Map([[String(at), { room: byCell.get(String(at)) }]])
  for (const { room, step } of found.values()) {
    if (room.hint || (room.enemy && !room.spent)) continue
    for (const heading of room.doors) {
      const key = String(neighbour(room.at, heading))
      if (!found.has(key))
        found.set(key, { room: byCell.get(key), step: step ?? { type: 'go', heading } })
    }
  }
  return [...found.values()].slice(1)
}

export const isLair = ({ room }) => room.hint === 'heat' || room.kind === 'boss'
export const isUnexplored = (route) => !isLair(route) && Boolean(route.room.hint)
