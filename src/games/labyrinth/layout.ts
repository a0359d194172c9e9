import type { Dice } from '../kit/dice'
import { distance, type Heading } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { cellOf, cutDoors, eitherWay } from './doors'
import { newEnemy, type Enemy } from './enemy'
import { slotOf } from './hero'
import { rowOf, rowsOf, type EnemyKind } from './ids'
import type { Setup } from './setup'
import type { Loot } from './tables'

export const ROOM_KINDS = ['start', 'combat', 'treasure', 'trap', 'healing', 'boss'] as const
export type RoomKind = (typeof ROOM_KINDS)[number]

/** What comes through a door. It never lies, but silence may be a trap or a treasure. */
export type Hint = 'growl' | 'glint' | 'water' | 'heat' | 'silence'

const HINTS: Record<RoomKind, Hint> = {
  start: 'silence',
  combat: 'growl',
  treasure: 'glint',
  trap: 'silence',
  healing: 'water',
  boss: 'heat',
}

/** A multiple of any likely number of descriptions, so that each is as common as the next. */
const VARIANTS = 12

export interface Room {
  readonly kind: RoomKind
  readonly doors: readonly Heading[]
  readonly hint: Hint
  /** This number picks the room's description. */
  readonly variant: number
  readonly visited: boolean
  /** Its enemy is beaten, its treasure taken, its trap sprung or its spring drunk. */
  readonly spent: boolean
  readonly enemy: Enemy | null
  /** One of these may be taken. */
  readonly offer: readonly Loot[]
}

/**
 * Deals a floor from the run's own tables, whoever the hero is. A new kind of roll must take a
 * `dice.fork` with a label of its own, or it would shift the rolls of every stored run.
 */
export function layOut(setup: Setup, dice: Dice): Room[] {
  const { size, tables } = setup
  const kinds = placeKinds(setup, dice.fork('rooms'))
  const doors = cutDoors(
    size,
    kinds.indexOf('boss'),
    tables.layout.extraDoorChance,
    dice.fork('doors'),
  )
  const nextEnemy = deal(enemyDecks(setup), dice.fork('enemies'))
  const nextLoot = deal(lootDecks(setup), dice.fork('loot'))
  const nextOffer = () => {
    const first = nextLoot()
    let second = nextLoot()
    // Two of a kind can only meet where one deck ends and the next begins.
    if (second.item === first.item) second = nextLoot()
    return [first, second]
  }

  return kinds.map((kind, place) => ({
    kind,
    doors: itemAt(doors, place),
    hint:
      kind === 'treasure' && !dice.sample(eitherWay(tables.layout.glintChance))
        ? 'silence'
        : HINTS[kind],
    variant: dice.pick(range(VARIANTS)),
    visited: kind === 'start',
    spent: false,
    enemy:
      kind === 'boss'
        ? newEnemy('dragon', setup)
        : kind === 'combat'
          ? newEnemy(nextEnemy(), setup)
          : null,
    offer: kind === 'treasure' ? nextOffer() : [],
  }))
}

function placeKinds({ size, tables: { shares } }: Setup, dice: Dice): RoomKind[] {
  const places = range(size * size)
  const start = dice.pick(
    places.filter((place) => cellOf(place, size).some((at) => at === 0 || at === size - 1)),
  )
  const fromStart = (place: number) => distance(cellOf(place, size), cellOf(start, size))
  const lair = dice.pick(places.filter((place) => fromStart(place) >= size))

  const others = dice.shuffle(places.filter((place) => place !== start && place !== lair))
  const peaceful = (['treasure', 'trap', 'healing'] as const).flatMap((kind) =>
    range(Math.max(1, Math.round(others.length * shares[kind]))).map(() => kind),
  )
  return places.map((place) => {
    if (place === start) return 'start'
    return place === lair ? 'boss' : (peaceful[others.indexOf(place)] ?? 'combat')
  })
}

/** What is new on a floor is dealt first, so that it is sure to be there. */
interface Decks<Card> {
  readonly first: readonly Card[]
  readonly usual: readonly Card[]
}

function deal<Card>({ first, usual }: Decks<Card>, dice: Dice): () => Card {
  let deck = dice.shuffle(first)
  return () => {
    if (deck.length === 0) deck = dice.shuffle(usual)
    const card = itemAt(deck, 0)
    deck = deck.slice(1)
    return card
  }
}

function enemyDecks({ floor, tables: { enemies } }: Setup): Decks<EnemyKind> {
  const usual = rowsOf(enemies)
    .filter(([kind, row]) => kind !== 'dragon' && row.floor <= floor)
    .map(([kind]) => kind)
  return { usual, first: usual.filter((kind) => rowOf(enemies, kind).floor === floor) }
}

function lootDecks({ floor, tables: { items, treasure } }: Setup): Decks<Loot> {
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
