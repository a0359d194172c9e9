import type { Dice } from '../../kit/dice'
import {
  cellsOf,
  distance,
  HEADINGS,
  neighbour,
  opposite,
  type Cell,
  type Heading,
} from '../../kit/grid'
import { itemAt, range } from '../../../base/lists'
import { BARE, CLASSIC, type Enemy, type EnemyKind, type Room } from '../room'
import { CRATE } from '../tiles'
import type { Recipe } from './recipes'

const HEALTH = 4
/** The most cells that a guard walks before it turns back. */
const LONGEST_BEAT = 3
/** No enemy starts nearer than this, so that there is time to look round. */
const BREATHING_SPACE = 3

/** Lays out a room by the dice alone. Most are too easy, or cannot be won. */
export function candidate(title: string, recipe: Recipe, dice: Dice): Room {
  const { rows, columns, look, idea, nudge, barrier } = recipe
  const map = range(rows).map(() => range(columns).map(() => '.'))
  const lay = (tile: string, [row, column]: Cell) => (itemAt(map, row)[column] = tile)
  const drawn = () => map.map((row) => row.join(''))

  const exit: Cell = [dice.pick(range(rows)), columns - 1]
  lay('E', exit)
  for (const [index, tile] of Array.from(barrier).entries()) {
    lay(tile, [exit[0], exit[1] - 1 - index])
    for (const row of [exit[0] - 1, exit[0] + 1].filter((row) => row in map))
      lay('#', [row, exit[1] - index])
  }
  const player: Cell = [dice.pick(range(rows)), 0]
  lay('P', player)

  let free = dice.shuffle(cellsOf(drawn(), '.'))
  function take(suits: (cell: Cell) => boolean = () => true): Cell {
    const cell = free.find(suits) ?? itemAt(free, 0)
    free = free.filter((other) => other !== cell)
    return cell
  }
  // A crate against the room's edge can never leave it.
  const isInner = ([row, column]: Cell) =>
    row > 0 && column > 0 && row < rows - 1 && column < columns - 1
  for (const tile of recipe.strewn) lay(tile, tile === CRATE ? take(isInner) : take())
  for (const tile of '#'.repeat(recipe.walls)) lay(tile, take())

  const isFloor = ([row, column]: Cell) => !['#', 'D', undefined].includes(map[row]?.[column])
  const enemies = recipe.enemies.map((kind) =>
    enemyAt(
      kind,
      take((cell) => distance(cell, player) >= BREATHING_SPACE),
      isFloor,
      dice,
    ),
  )
  return {
    ...{ ...BARE, title, idea, nudge, look, rows, columns, player, exit, enemies },
    health: HEALTH,
    firstHeading: CLASSIC.heading,
    tiles: drawn().map((row) => row.replace(/[PE]/g, '.')),
  }
}

/** A monster or a guard takes the heading with the most room ahead. */
function enemyAt(kind: EnemyKind, at: Cell, isFloor: (cell: Cell) => boolean, dice: Dice): Enemy {
  const enemy: Enemy = { kind, at, damage: 'all', turnChance: 0 }
  if (kind === 'hunter') return enemy
  const { heading, length } = dice
    .shuffle(HEADINGS)
    .map((heading) => ({ heading, length: roomAhead(at, heading, isFloor) }))
    .reduce((best, way) => (way.length > best.length ? way : best))
  if (kind !== 'guard') return { ...enemy, heading }
  const leg = (way: Heading) => range(Math.min(LONGEST_BEAT, Math.max(1, length))).map(() => way)
  return { ...enemy, route: [...leg(heading), ...leg(opposite(heading))] }
}

function roomAhead(at: Cell, heading: Heading, isFloor: (cell: Cell) => boolean): number {
  const ahead = neighbour(at, heading)
  return isFloor(ahead) ? 1 + roomAhead(ahead, heading, isFloor) : 0
}
