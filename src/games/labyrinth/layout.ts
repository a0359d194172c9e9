import type { Dice } from '../kit/dice'
import { distance, type Heading } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { cellOf, cutDoors, eitherWay } from './doors'
import { newEnemy, staggered, type Enemy } from './fight/enemy'
import { deckOf, planFloors, type Decks, type FloorPlan } from './floors'
import { rowsOf, type DilemmaId, type EnemyKind, type RoomKind } from './ids'
import { tablesOf, type Setup } from './setup'
import type { Loot, Tables } from './tables/schema'

export type { RoomKind }

/** What comes through a door. It never lies, but silence may be a trap or a treasure. */
export type Hint = 'growl' | 'glint' | 'water' | 'heat' | 'silence' | 'roar' | 'candle'

const HINTS: Record<RoomKind, Hint> = {
  start: 'silence',
  combat: 'growl',
  treasure: 'glint',
  trap: 'silence',
  healing: 'water',
  boss: 'heat',
  elite: 'roar',
  event: 'candle',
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
  /** Nothing is left to do: its enemies are beaten, its treasure taken or its spring drunk. */
  readonly spent: boolean
  /** The fallen stay in the list, so that each enemy keeps its slot. */
  readonly enemies: readonly Enemy[]
  /** One of these may be taken, once no enemy guards them. */
  readonly offer: readonly Loot[]
  readonly dilemma: DilemmaId | null
}

export interface Floor {
  readonly plan: FloorPlan
  readonly rooms: readonly Room[]
}

/** Floors share their seed, and must not share their rolls. */
export const onFloor = (dice: Dice, floor: number): Dice => dice.fork(`floor ${floor}`)

/**
 * Deals a run's floors from its own tables, whoever the hero is. A new kind of roll must take a
 * `dice.fork` with a label of its own, or it would shift the rolls of every stored run.
 */
export function layOut(setup: Setup, dice: Dice): Floor[] {
  const nextDilemma = dilemmaDealer(tablesOf(setup), dice.fork('dilemmas'))
  return planFloors(setup).map((plan) => ({
    plan,
    rooms: dealRooms(setup, plan, nextDilemma, onFloor(dice, plan.number)),
  }))
}

type DilemmaDealer = (kind: RoomKind) => DilemmaId | null

/** One deck of each kind serves all the floors, so that a run seldom meets the same one twice. */
function dilemmaDealer({ dilemmas }: Tables, dice: Dice): DilemmaDealer {
  const dealers = new Map<RoomKind, () => DilemmaId>()
  const rows = rowsOf(dilemmas)
  for (const kind of new Set(rows.map(([, { room }]) => room))) {
    const ids = rows.filter(([, { room }]) => room === kind).map(([id]) => id)
    dealers.set(kind, deal(deckOf(ids), dice.fork(kind)))
  }
  return (kind) => dealers.get(kind)?.() ?? null
}

function dealRooms(setup: Setup, plan: FloorPlan, nextDilemma: DilemmaDealer, dice: Dice): Room[] {
  const { size } = setup
  const tables = tablesOf(setup)
  const { extraDoorChance, glintChance } = tables.layout
  const kinds = placeKinds(size, plan, dice.fork('rooms'))
  const doors = cutDoors(size, kinds.indexOf('boss'), extraDoorChance, dice.fork('doors'))

  const nextFight = deal(plan.fights, dice.fork('enemies'))
  const nextElite = deal(plan.elites, dice.fork('elites'))
  const openings = dice.fork('openings')
  const guard = (kind: EnemyKind) => {
    const enemy = newEnemy(kind, setup, plan.strength)
    return plan.staggers ? staggered(enemy, tables, openings) : enemy
  }
  function enemiesOf(kind: RoomKind): Enemy[] {
    if (kind === 'boss') return [newEnemy(plan.boss, setup, plan.strength)]
    if (kind === 'elite') return nextElite().map(guard)
    return kind === 'combat' ? nextFight().map(guard) : []
  }

  const nextLoot = deal(plan.loot, dice.fork('loot'))
  function nextOffer(): Loot[] {
    const first = nextLoot()
    let second = nextLoot()
    // Two of a kind can only meet where one deck ends and the next begins.
    if (second.item === first.item) second = nextLoot()
    return [first, second]
  }

  return kinds.map((kind, place) => ({
    kind,
    doors: itemAt(doors, place),
    hint: kind === 'treasure' && !dice.sample(eitherWay(glintChance)) ? 'silence' : HINTS[kind],
    variant: dice.pick(range(VARIANTS)),
    visited: kind === 'start',
    spent: false,
    enemies: enemiesOf(kind),
    offer: kind === 'treasure' || kind === 'elite' ? nextOffer() : [],
    dilemma: nextDilemma(kind),
  }))
}

function placeKinds(size: number, { rooms }: FloorPlan, dice: Dice): RoomKind[] {
  const places = range(size * size)
  const start = dice.pick(
    places.filter((place) => cellOf(place, size).some((at) => at === 0 || at === size - 1)),
  )
  const fromStart = (place: number) => distance(cellOf(place, size), cellOf(start, size))
  const lair = dice.pick(places.filter((place) => fromStart(place) >= size))

  const others = dice.shuffle(places.filter((place) => place !== start && place !== lair))
  return places.map((place) => {
    if (place === start) return 'start'
    return place === lair ? 'boss' : (rooms[others.indexOf(place)] ?? 'combat')
  })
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
