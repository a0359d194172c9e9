import { range } from '../../../../base/lists'
import type { WrittenRoom } from '../../../../games/escape/room-file'
import type { View } from '../../../../games/escape/rules'
import { LIMITS } from '../../../../games/escape/words'
import type { Cell, Size } from '../../../../games/kit/grid'
import type { DraftLevel } from '../../../../shared/drafts'
import type { PageProps, Tool } from '../../../ui/editing/level-kit'

export type Room = WrittenRoom & DraftLevel
export type Enemy = NonNullable<Room['enemies']>[number]
export type Props = PageProps<Room, View>

export const TOOLS = [
  { id: 'floor', name: 'Floor', key: '.', help: 'Clears a cell. A right click does the same.' },
  { id: 'wall', name: 'Wall', key: 'W', help: 'Click or drag on the map to build some.' },
  { id: 'player', name: 'Player', key: 'P', help: 'Where the player starts.' },
  { id: 'exit', name: 'Exit', key: 'E', help: 'Reaching it wins.' },
  { id: 'key', name: 'Key', key: 'K', help: 'Opens one door.' },
  { id: 'door', name: 'Door', key: 'D', help: 'Takes a key. Enemies never go through one.' },
  { id: 'spikes', name: 'Spikes', key: 'S', help: 'They hurt the player who steps on them.' },
  { id: 'potion', name: 'Potion', key: '+', help: 'Gives health back.' },
  {
    id: 'crate',
    name: 'Crate',
    key: 'C',
    help: 'The player pushes it. It blocks enemies, and fills a pit.',
  },
  {
    id: 'pit',
    name: 'Pit',
    key: 'O',
    help: 'Swallows a hunter that is lured in, or is filled by a crate.',
  },
  {
    id: 'plate',
    name: 'Plate',
    key: 'L',
    help: 'Holds the gates with its sign open while anything stands on it.',
  },
  { id: 'gate', name: 'Gate', key: 'T', help: 'Opens while a plate with its sign is held down.' },
  {
    id: 'guard',
    name: 'Guard',
    key: 'G',
    single: true,
    help: 'Walks a route, which you set beside the map.',
  },
  { id: 'hunter', name: 'Hunter', key: 'H', single: true, help: 'Chases the player.' },
  {
    id: 'monster',
    name: 'Monster',
    key: 'M',
    single: true,
    help: 'Wanders by the dice, and kills.',
  },
  { id: 'bug', name: 'Bug', key: 'B', single: true, help: 'Wanders by the dice, and bites.' },
] as const satisfies readonly Tool[]
export type ToolId = (typeof TOOLS)[number]['id']

/** The letter of a plate with each sign. Its gates have the capital. */
export const SIGNS = { x: '● circle', y: '▲ triangle', z: '◆ diamond' }
export type Sign = keyof typeof SIGNS

const LETTERS = {
  floor: '.',
  wall: '#',
  player: 'P',
  exit: 'E',
  key: 'K',
  door: 'D',
  spikes: '^',
  potion: '+',
  crate: 'C',
  pit: 'O',
}
/** No enemy can start on one of these. */
const NOT_FOR_ENEMIES = '#DOCP'
const FIRST_ROUTE = 'EEWW'

export const sizeOf = ({ map }: Room): Size => ({ rows: map.length, columns: map[0]?.length ?? 0 })

const letterAt = ({ map }: Room, [row, column]: Cell): string => map[row]?.charAt(column) ?? ''

const isOn = ({ at }: Enemy, [row, column]: Cell): boolean => at[0] === row && at[1] === column

const isEnemy = (tool: ToolId): tool is Enemy['kind'] =>
  ['guard', 'hunter', 'monster', 'bug'].includes(tool)

function withLetter(room: Room, cell: Cell, letter: string): Room {
  const [row, column] = cell
  const map = room.map.map((tiles, index) =>
    index === row ? tiles.slice(0, column) + letter + tiles.slice(column + 1) : tiles,
  )
  const evicts = letter === '.' || NOT_FOR_ENEMIES.includes(letter)
  return { ...room, map, enemies: room.enemies?.filter((enemy) => !evicts || !isOn(enemy, cell)) }
}

/** A room always keeps its one player and its one exit. */
export function paint(room: Room, tool: ToolId, cell: Cell, sign: Sign): Room {
  const present = letterAt(room, cell)
  if (isEnemy(tool)) return present === 'P' ? room : withEnemy(room, tool, cell)
  if (tool === 'floor' && present === 'E') return withLetter(withLetter(room, cell, '.'), cell, 'E')
  if (present === 'P' || present === 'E') return room
  if (tool === 'plate') return withLetter(room, cell, sign)
  if (tool === 'gate') return withLetter(room, cell, sign.toUpperCase())
  const letter = LETTERS[tool]
  const map = 'PE'.includes(letter) ? room.map.map((row) => row.replace(letter, '.')) : room.map
  return withLetter({ ...room, map }, cell, letter)
}

function withEnemy(room: Room, kind: Enemy['kind'], at: Cell): Room {
  const { enemies = [] } = room
  const others = enemies.filter((enemy) => !isOn(enemy, at))
  const isThere = enemies.some((enemy) => isOn(enemy, at) && enemy.kind === kind)
  if (isThere || others.length >= LIMITS.enemies) return room
  const cleared = NOT_FOR_ENEMIES.includes(letterAt(room, at)) ? withLetter(room, at, '.') : room
  return {
    ...cleared,
    enemies: [...others, { kind, at, ...(kind === 'guard' && { route: FIRST_ROUTE }) }],
  }
}

/** It grows and shrinks at the foot and on the right. The player and the exit stay inside. */
export function resize(room: Room, { rows, columns }: Size): Room {
  const map = range(rows).map((row) => (room.map[row] ?? '').slice(0, columns).padEnd(columns, '.'))
  const enemies = room.enemies?.filter(({ at }) => at[0] < rows && at[1] < columns)
  let resized: Room = { ...room, map, enemies }
  for (const letter of ['P', 'E']) {
    if (resized.map.join().includes(letter)) continue
    const row = room.map.findIndex((tiles) => tiles.includes(letter))
    const [y, x] = [
      Math.min(row, rows - 1),
      Math.min(room.map[row]?.indexOf(letter) ?? 0, columns - 1),
    ]
    const isTaken = 'PE'.includes(letterAt(resized, [y, x]))
    resized = withLetter(resized, [y, isTaken ? Math.abs(x - 1) : x], letter)
  }
  return resized
}

export function describeCell(room: Room, cell: Cell): string {
  const letter = letterAt(room, cell)
  const [plain] = Object.entries(LETTERS).find(([, one]) => one === letter) ?? []
  const [, sign = ''] = Object.entries(SIGNS).find(([one]) => one === letter.toLowerCase()) ?? []
  const tile = plain ?? `${sign} ${letter in SIGNS ? 'plate' : 'gate'}`
  const enemies = room.enemies?.filter((enemy) => isOn(enemy, cell)) ?? []
  return [...enemies.map(({ kind }) => kind), tile].join(' on ')
}
