import { fail, ok, type Result } from '../../kit/result'
import { counted } from '../../kit/words'
import { hasChance } from '../enemy-moves'
import type { Room } from '../room'
import { start } from '../state'
import { winChance } from './odds'
import { shortestWin, without } from './search'

/** In a room with chance, par is the fewest turns within which best play wins this often. */
const FAIR_CHANCE = 0.9

/** Each further turn takes a whole solution to try, so the search for par ends here. */
const MOST_WAITING = 6

/** Gives a room its par, or says why it cannot be won. One that is too large to settle passes without a par. */
export function vet(room: Room): Result<Room, string> {
  const path = shortestWin(start(room))
  if (path === null) return fail(`This room cannot be won: ${obstacleIn(room)}.`)
  if (path === 'too-large') return ok({ ...room, par: null })
  if (!hasChance(room)) return ok({ ...room, par: path.length })

  for (
    let turns = path.length;
    turns <= Math.min(room.torch ?? Infinity, path.length + MOST_WAITING);
    turns++
  ) {
    const solved = winChance(room, turns)
    if (!solved.ok) return ok({ ...room, par: null })
    if (solved.value >= FAIR_CHANCE) return ok({ ...room, par: turns })
  }
  return ok({ ...room, par: null })
}

/** Takes the room's difficulties away one by one, and names the one whose removal lets the player out. */
function obstacleIn(room: Room): string {
  const untimed = start({ ...room, torch: null })
  const path = room.torch === null ? null : shortestWin(untimed)
  if (Array.isArray(path))
    return `the torch lasts ${counted(room.torch ?? 0, 'turn')}, and the shortest way out takes ${path.length}`

  const empty = without(untimed, () => true)
  if (shortestWin(empty)) return 'there is no way past the enemies'
  const blunt = { ...empty.room, spikeDamage: 0 }
  if (shortestWin(start(blunt))) return 'the spikes on the way take all the health'
  const open = { ...blunt, tiles: blunt.tiles.map((row) => row.replaceAll('D', '.')) }
  return shortestWin(start(open))
    ? 'a door on the way has no key that can be reached'
    : 'walls shut the exit off'
}
