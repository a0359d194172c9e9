import { itemAt, range } from '../../base/lists'
import { slotOf } from './hero'
import { rowOf, rowsOf, type EnemyKind, type Place, type RoomKind } from './ids'
import { tablesOf, type Setup } from './setup'
import type { EndlessFloors, Loot, Tables, WrittenFloor } from './tables/schema'

/** What is new on a floor is dealt first, so that it is sure to be there. */
export interface Decks<Card> {
  readonly first: readonly Card[]
  readonly usual: readonly Card[]
}

export const deckOf = <Card>(usual: readonly Card[]): Decks<Card> => ({ first: [], usual })

/** How a floor's enemies differ from their rows. */
export interface Strength {
  readonly healthTimes: number
  readonly experienceTimes: number
  readonly attackTimes: number
  readonly attackPlus: number
  readonly defencePlus: number
}

/** All that a floor is made from, whether its table wrote it out or gave a rule for it. */
export interface FloorPlan {
  readonly number: number
  /** `null` for an endless floor, which has no look of its own. */
  readonly place: Place | null
  /** Its rooms besides the start and the boss's. Any that are left over hold fights. */
  readonly rooms: readonly RoomKind[]
  readonly fights: Decks<readonly EnemyKind[]>
  readonly elites: Decks<readonly EnemyKind[]>
  readonly boss: EnemyKind
  readonly loot: Decks<Loot>
  readonly strength: Strength
  /** Enemies begin at different points of their patterns, so that a pair is not the same twice. */
  readonly staggers: boolean
  /** What a trap does when it offers no choice. */
  readonly trapDamage: number
  readonly spring: number
}

/** Plans the floors of a run, from the top down. */
export function planFloors(setup: Setup): FloorPlan[] {
  const tables = tablesOf(setup)
  const { floors } = tables
  const rooms = setup.size * setup.size - 2
  return Array.isArray(floors)
    ? floors.map((floor, index) => planWritten(floor, index + 1, rooms))
    : [planEndless(floors, tables, setup.floor, rooms)]
}

function planWritten(floor: WrittenFloor, number: number, rooms: number): FloorPlan {
  const { place, boss, health, attack, spring } = floor
  return {
    ...{ number, place, boss, spring, staggers: true, trapDamage: 0 },
    rooms: range(rooms).map((index) => itemAt(floor.rooms, index % floor.rooms.length)),
    fights: deckOf(floor.fights),
    elites: deckOf(floor.elites),
    loot: deckOf(floor.treasure),
    strength: {
      ...{ healthTimes: health, experienceTimes: health, attackTimes: attack },
      ...{ attackPlus: 0, defencePlus: 0 },
    },
  }
}

function planEndless(
  endless: EndlessFloors,
  tables: Tables,
  number: number,
  rooms: number,
): FloorPlan {
  const { depth, shares, treasure } = endless
  const below = number - 1
  const grown = (share: number) => 1 + share * below
  return {
    ...{ number, place: null, boss: 'dragon', staggers: false },
    rooms: (['treasure', 'trap', 'healing'] as const).flatMap((kind) =>
      range(Math.max(1, Math.round(rooms * shares[kind]))).map(() => kind),
    ),
    fights: enemyDecks(tables, number),
    elites: deckOf([]),
    loot: lootDecks(tables, treasure, number),
    strength: {
      healthTimes: grown(depth.health),
      experienceTimes: grown(depth.experience),
      attackTimes: 1,
      attackPlus: depth.attack * below + (depth.steepening * below * (below - 1)) / 2,
      defencePlus: depth.defence * below,
    },
    trapDamage: Math.round(endless.rooms.trapDamage * grown(depth.rooms)),
    spring: Math.round(endless.rooms.healing * grown(depth.rooms)),
  }
}

function enemyDecks({ enemies }: Tables, number: number): Decks<EnemyKind[]> {
  const met = rowsOf(enemies).filter(
    ([kind, { floor = 1 }]) => kind !== 'dragon' && floor <= number,
  )
  return {
    usual: met.map(([kind]) => [kind]),
    first: met.filter(([, { floor }]) => floor === number).map(([kind]) => [kind]),
  }
}

function lootDecks({ items }: Tables, treasure: readonly Loot[], floor: number): Decks<Loot> {
  const deep = rowsOf(items)
    .filter(([, row]) => row.floor > 1 && row.floor <= floor)
    .map(([item]) => ({ item, count: 1 }))
  const floorOf = ({ item }: Loot) => rowOf(items, item).floor
  const isGear = ({ item }: Loot) => slotOf(rowOf(items, item)) !== undefined
  const newest = Math.max(...deep.map(floorOf))
  // Gear is dealt once a floor, since a second piece is of no use.
  const usual = [...treasure, ...deep].filter((loot) => !isGear(loot))
  const gear =
    floor === 1 ? treasure : deep.filter((loot) => floor > newest || floorOf(loot) === floor)
  return { usual, first: [...usual, ...gear.filter(isGear)] }
}
