import type { Outcome } from '../kit/game'
import type { Cell, Heading } from '../kit/grid'
import { itemAt } from '../kit/lists'
import { enemyDamage } from './damage'
import { cellOf, placeBehind } from './doors'
import { enrage } from './enemy'
import type { Source } from './events'
import { forecast, type Forecast } from './forecast'
import { experienceNeeded, handle, statsOf, type Hero, type Stats } from './hero'
import type { Hint, RoomKind } from './layout'
import { explore, springHealing } from './quest'
import type { Fight, Stance } from './round'
import {
  deedsOf,
  fightOf,
  outcome,
  roomOf,
  type Deed,
  type Quest,
  type State,
  type Tally,
} from './state'
import {
  CLASSES,
  type EnemyKind,
  type HeroClass,
  type Item,
  type ItemId,
  type Loot,
  type Move,
  type Tables,
} from './tables'

export type ClassView = Tables['classes'][HeroClass] & { readonly class: HeroClass }

export interface OpeningView {
  readonly stage: 'opening'
  readonly name: string | null
  readonly classes: readonly ClassView[]
  readonly fight: Tables['fight']
}

/** A room that has been entered, or one of which only a hint has come through a door. */
export type MapRoom = { readonly at: Cell } & (
  | { readonly hint: Hint }
  | {
      readonly kind: RoomKind
      readonly spent: boolean
      readonly doors: readonly Heading[]
      readonly enemy: EnemyKind | null
    }
)

export interface EnemyView extends Stats {
  readonly kind: EnemyKind
  readonly enraged: boolean
  readonly intent: Move
  /** What the intent would do, before any guard or dodge. */
  readonly damage: number
  /** What it would do instead, when the hero can enrage the enemy this turn. */
  readonly damageIfEnraged: number | null
  readonly healing: number
  /** How many turns away its next Fire Breath is, counting this one as 0. */
  readonly breathIn: number | null
}

export interface Option {
  readonly action: Deed
  /** The hero's numbers once an item, a treasure or a spring has had its effect. */
  readonly after: Stats | null
  /** Every way that the round can go. Empty outside a fight. */
  readonly forecasts: readonly Forecast[]
}

export interface QuestView {
  readonly stage: 'quest'
  readonly outcome: Outcome
  readonly floor: number
  readonly size: number
  readonly at: Cell
  readonly map: readonly MapRoom[]
  readonly room: {
    readonly kind: RoomKind
    readonly variant: number
    readonly spent: boolean
    readonly offer: readonly Loot[]
    readonly healing: number
    readonly doors: readonly { readonly heading: Heading; readonly behind: MapRoom }[]
  }
  /** With equipment counted in. */
  readonly hero: Hero & { readonly experienceNeeded: number }
  readonly stance: Stance
  readonly enemy: EnemyView | null
  readonly options: readonly Option[]
  /** What each item does. */
  readonly items: Readonly<Record<ItemId, Item>>
  readonly tally: Tally
  readonly killedBy: Source | null
}

export type View = OpeningView | QuestView

export function view(state: State): View {
  if (state.hero) return questView(state)
  const { classes, fight } = state.setup.tables
  return {
    stage: 'opening',
    name: state.name,
    fight,
    classes: CLASSES.map((name) => ({ class: name, ...classes[name] })),
  }
}

export function questView(quest: Quest): QuestView {
  const { setup, hero, at } = quest
  const { floor, size, tables } = setup
  const { kind, variant, spent, offer, doors } = roomOf(quest)
  const fight = fightOf(quest)
  const options = deedsOf(quest).map((deed) => optionOf(quest, fight, deed))
  return {
    stage: 'quest',
    outcome: outcome(quest),
    floor,
    size,
    at: cellOf(at, size),
    map: knownPlaces(quest).map((place) => mapRoom(quest, place)),
    room: {
      ...{ kind, variant, spent, offer: spent ? [] : offer, healing: springHealing(setup) },
      doors: doors.map((heading) => ({
        heading,
        behind: mapRoom(quest, placeBehind(at, heading, size) ?? at),
      })),
    },
    hero: {
      ...hero,
      ...statsOf(hero, tables),
      experienceNeeded: experienceNeeded(hero.level, tables),
    },
    stance: quest.stance,
    enemy: fight ? enemyView(fight, options) : null,
    options,
    items: tables.items,
    tally: quest.tally,
    killedBy: hero.health === 0 ? quest.lastHurt : null,
  }
}

function knownPlaces({ rooms, setup }: Quest): number[] {
  const known = rooms.flatMap(({ visited, doors }, place) =>
    visited
      ? [place, ...doors.flatMap((heading) => placeBehind(place, heading, setup.size) ?? [])]
      : [],
  )
  return [...new Set(known)].sort((a, b) => a - b)
}

function mapRoom({ rooms, setup }: Quest, place: number): MapRoom {
  const { visited, hint, kind, spent, doors, enemy } = itemAt(rooms, place)
  const at = cellOf(place, setup.size)
  return visited ? { at, kind, spent, doors, enemy: enemy?.kind ?? null } : { at, hint }
}

function optionOf(quest: Quest, fight: Fight | undefined, action: Deed): Option {
  const { tables } = quest.setup
  if (action.type === 'go') return { action, after: null, forecasts: [] }
  if (action.type === 'take' || action.type === 'rest' || !fight) {
    return { action, after: statsOf(explore(quest, action).state.hero, tables), forecasts: [] }
  }
  const after = 'item' in action ? statsOf(handle(quest.hero, action, tables), tables) : null
  return { action, after, forecasts: forecast(fight, action) }
}

function enemyView({ enemy, hero, setup }: Fight, options: readonly Option[]): EnemyView {
  const { kind, health, maxHealth, attack, defence, enraged, intent, turns } = enemy
  const { pattern } = setup.tables.enemies[kind]
  const breath = pattern.indexOf('breath')
  const damage = enemyDamage(enemy, intent, hero, setup)
  const mayEnrage =
    damage > 0 && options.some(({ forecasts }) => forecasts.some(({ enrages }) => enrages))
  return {
    ...{ kind, health, maxHealth, attack, defence, enraged, intent, damage },
    damageIfEnraged: mayEnrage ? enemyDamage(enrage(enemy, setup), intent, hero, setup) : null,
    healing: setup.tables.heal.amount,
    breathIn:
      breath === -1 ? null : (breath - (turns % pattern.length) + pattern.length) % pattern.length,
  }
}
