import type { Outcome } from '../kit/game'
import type { Cell, Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { enemyDamage } from './damage'
import { cellOf, placeBehind } from './doors'
import { enrage } from './enemy'
import type { Source } from './events'
import { forecast, type Forecast } from './forecast'
import { experienceNeeded, statsOf, type Hero, type Stance, type Stats } from './hero'
import { CLASSES, rowOf, type EnemyKind, type HeroClass, type ItemId, type Move } from './ids'
import type { Hint, RoomKind } from './layout'
import { explore, springHealing } from './quest'
import type { Fight } from './round'
import {
  legalActions,
  fightOf,
  outcome,
  roomOf,
  type HeroAction,
  type Quest,
  type State,
  type Tally,
} from './state'
import type { Loot, Tables } from './tables'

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
  /** What a turn of healing would restore. It stops at full health, so the hero's choice can matter. */
  readonly healing: { readonly least: number; readonly most: number }
  /** How many turns away its next Fire Breath is, counting this one as 0. */
  readonly breathIn: number | null
}

export interface Option {
  readonly action: HeroAction
  /** The hero's numbers once an item, a treasure or a spring has had its effect. */
  readonly after: Stats | null
  /** The gear that is no longer worn afterwards. */
  readonly putsAway: readonly ItemId[]
  /** These are all the ways that the round can go. Outside a fight there are none. */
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
  /** The hero's attack and defence include the equipment. */
  readonly hero: Hero & { readonly experienceNeeded: number }
  readonly stance: Stance
  readonly enemy: EnemyView | null
  readonly options: readonly Option[]
  /** These rows say what each item does. */
  readonly items: Tables['items']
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
  const options = legalActions(quest).map((action) => optionOf(quest, fight, action))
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

function optionOf(quest: Quest, fight: Fight | undefined, action: HeroAction): Option {
  const { hero, setup } = quest
  const changed = heroAfter(quest, action)
  const isRound = fight && action.type !== 'go' && action.type !== 'take' && action.type !== 'rest'
  return {
    action,
    after: changed && statsOf(changed, setup.tables),
    putsAway: changed ? gearOf(hero).filter((item) => !gearOf(changed).includes(item)) : [],
    forecasts: isRound ? forecast(fight, action) : [],
  }
}

/** The hero as an action leaves them before any enemy answers, for an action that changes the hero. */
function heroAfter(quest: Quest, action: HeroAction): Hero | null {
  return 'item' in action || action.type === 'rest' ? explore(quest, action).state.hero : null
}

const gearOf = ({ weapon, armour }: Hero): ItemId[] =>
  [weapon, armour].filter((item) => item !== null)

function enemyView({ enemy, hero, setup }: Fight, options: readonly Option[]): EnemyView {
  const { kind, health, maxHealth, attack, defence, enraged, intent, turns } = enemy
  const { pattern } = rowOf(setup.tables.enemies, kind)
  const breath = pattern.indexOf('breath')
  const damage = enemyDamage(enemy, intent, hero, setup)
  const forecasts = options.flatMap((option) => option.forecasts)
  const mayEnrage = damage > 0 && forecasts.some(({ enrages }) => enrages)
  return {
    ...{ kind, health, maxHealth, attack, defence, enraged, intent, damage },
    damageIfEnraged: mayEnrage ? enemyDamage(enrage(enemy, setup), intent, hero, setup) : null,
    healing: healingIn(forecasts),
    breathIn:
      breath === -1 ? null : (breath - (turns % pattern.length) + pattern.length) % pattern.length,
  }
}

/** A round that ends in an escape or a death is over before the enemy can heal. */
function healingIn(forecasts: readonly Forecast[]): EnemyView['healing'] {
  const amounts = forecasts.map(({ enemyHeals }) => enemyHeals).filter((amount) => amount > 0)
  const most = Math.max(0, ...amounts)
  return { least: Math.min(most, ...amounts), most }
}
