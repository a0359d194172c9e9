import { sameCell, type Cell, type Heading } from '../kit/grid'
import { range } from '../../base/lists'
import type { Hint, RoomKind } from './layout'
import type { MapRoom, QuestView } from './view'

const LETTERS: Record<RoomKind, string> = {
  start: 'G',
  combat: 'M',
  treasure: '$',
  trap: '^',
  healing: '+',
  boss: 'D',
  elite: 'E',
  event: '!',
}

const HINT_LETTERS: Record<Hint, string> = {
  growl: 'M',
  glint: '$',
  water: '+',
  heat: 'D',
  silence: '?',
  roar: 'E',
  candle: '!',
}

const LEGEND = [
  '@ you, G gate, M monster, $ treasure, + spring, ^ trap, D dragon',
  '? silence, ( ) not yet entered, [ ] nothing left',
]

const ADVENTURE_LEGEND = [
  '@ you, G start, M monsters, E champion, D boss, > stairs, $ treasure, + spring',
  '! event, ^ trap, ? silence, ( ) not yet entered, [ ] nothing left',
]

function drawRoom(room: MapRoom | undefined, here: boolean): string {
  if (!room) return ' . '
  if ('hint' in room) return `(${HINT_LETTERS[room.hint]})`
  if (here) return '[@]'
  if (room.stairs) return '[>]'
  return `[${room.spent && room.kind !== 'trap' ? ' ' : LETTERS[room.kind]}]`
}

export function drawMap({ map, size, at, adventure }: QuestView): string[] {
  const roomAt = (cell: Cell) => map.find((room) => sameCell(room.at, cell))
  const opens = (cell: Cell, heading: Heading) => {
    const room = roomAt(cell)
    return room !== undefined && 'doors' in room && room.doors.includes(heading)
  }
  const lines = range(size).flatMap((row) => {
    const rooms = range(size).map((column) => {
      const door = opens([row, column], 'east') || opens([row, column + 1], 'west')
      return drawRoom(roomAt([row, column]), sameCell(at, [row, column])) + (door ? '--' : '  ')
    })
    const doors = range(size).map((column) =>
      opens([row, column], 'south') || opens([row + 1, column], 'north') ? ' |   ' : '     ',
    )
    return [rooms, doors].map((parts) => `  ${parts.join('')}`.trimEnd())
  })
  return [...lines, ...(adventure ? ADVENTURE_LEGEND : LEGEND)]
}
