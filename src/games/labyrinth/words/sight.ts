import { neighbour, position, type Heading, type Position } from '../../kit/grid'
import { rowOf, type HeroClass, type Intent, type ItemId, type Move } from '../ids'
import type { Hint, RoomKind } from '../layout'
import type { Statuses } from '../statuses'
import type { EnemyView, MapRoom, QuestView } from '../view'
import { ENEMY_NAMES, ITEM_NAMES, nameEnemy, nameOf } from './names'
import { seenChoices, seenForecast, type SeenChoice, type SeenForecast } from './seen-choices'

const KINDS = {
  start: 'gate',
  combat: 'guardroom',
  treasure: 'treasury',
  trap: 'trap',
  healing: 'spring',
  boss: 'lair',
  elite: 'elite',
  event: 'event',
} as const satisfies Record<RoomKind, string>

const USES = {
  drunk: 'potion',
  permanent: 'permanent',
  weapon: 'weapon',
  armour: 'armour',
} as const

interface SeenRoom extends Position {
  readonly visited: boolean
  /** The kind is `null` until the room has been entered. */
  readonly kind: (typeof KINDS)[RoomKind] | null
  /** The hint is `null` once the room has been entered. */
  readonly hint: Hint | null
  /** The name of an enemy that is known to be alive there. */
  readonly enemy: string | null
  /** Its enemy is beaten, its treasure taken, its trap sprung or its spring drunk. */
  readonly used: boolean
}

interface SeenItem {
  readonly name: string
  readonly kind: (typeof USES)[keyof typeof USES]
  readonly count: number
  readonly attack: number
  readonly defence: number
  readonly heals: number
}

interface SeenEnemy {
  readonly name: string
  readonly health: number
  readonly maxHealth: number
  readonly attack: number
  readonly defence: number
  readonly enraged: boolean
  readonly nextMove: Move
  readonly nextDamage: number
  /** `null` unless the hero can enrage it this turn, before its blow. */
  readonly nextDamageIfEnraged: number | null
  /** Its Fire Breath is this many turns away, counting this one as 0. */
  readonly fireIn: number | null
  /** The kind of its next move. */
  readonly intent: Intent
  /** The damage of the move after that. */
  readonly laterDamage: number
  /** This much more damage breaks its wind-up. `null` when there is none to break. */
  readonly breakIn: number | null
  readonly statuses: Partial<Statuses>
}

/** What `look()` answers. Learners' programs rely on it: add to it, but change nothing. */
export interface Sight {
  readonly hero: {
    readonly class: HeroClass
    readonly level: number
    readonly experience: number
    readonly experienceNeeded: number
    readonly health: number
    readonly maxHealth: number
    readonly attack: number
    readonly defence: number
    readonly skillReadyIn: number
    readonly guarding: boolean
    readonly hidden: boolean
    readonly criticalReady: boolean
    readonly poisoned: boolean
    /** The hero's Fury, Mana or Guile. */
    readonly resource: number
    readonly perks: readonly string[]
    readonly statuses: Partial<Statuses>
  }
  readonly floor: number
  /** The first of `enemies`. */
  readonly enemy: SeenEnemy | null
  /** Those that are alive. */
  readonly enemies: readonly SeenEnemy[]
  readonly choices: readonly SeenChoice[]
  readonly ifAttack: SeenForecast | null
  readonly ifSkill: SeenForecast | null
  readonly room: SeenRoom & { readonly treasure: readonly SeenItem[]; readonly heals: number }
  /** Each door comes with the room behind it. */
  readonly doors: readonly (SeenRoom & { readonly direction: Heading })[]
  readonly items: readonly (SeenItem & { readonly equipped: boolean })[]
  readonly size: number
  /** The rooms that have been entered, and those behind their doors. */
  readonly map: readonly (SeenRoom & {
    readonly doors: readonly (Position & { readonly direction: Heading })[]
  })[]
}

function seenRoom(room: MapRoom): SeenRoom {
  const [row, column] = room.at
  if ('hint' in room) {
    return { row, column, visited: false, kind: null, hint: room.hint, enemy: null, used: false }
  }
  const enemy = room.enemy && !room.spent ? ENEMY_NAMES[room.enemy] : null
  return { row, column, visited: true, kind: KINDS[room.kind], hint: null, enemy, used: room.spent }
}

function seenItem({ items }: QuestView, item: ItemId, count: number): SeenItem {
  const { use, attack = 0, defence = 0, heal = 0 } = rowOf(items, item)
  return { name: ITEM_NAMES[item], kind: USES[use], count, attack, defence, heals: heal }
}

function forecastOf({ options }: QuestView, type: 'attack' | 'skill'): SeenForecast | null {
  const option = options.find(({ action }) => action.type === type && !('skill' in action))
  return seenForecast(option?.forecasts ?? [])
}

const seenStatuses = (statuses: Statuses): Partial<Statuses> =>
  Object.fromEntries(Object.entries(statuses).filter(([, amount]) => amount > 0))

function seenHero({ hero, stance, perks }: QuestView): Sight['hero'] {
  const { level, experience, experienceNeeded, health, maxHealth, attack, defence } = hero
  return {
    class: hero.class,
    ...{ health, maxHealth, attack, defence, level, experience, experienceNeeded },
    skillReadyIn: stance.cooldown,
    guarding: stance.guarding,
    hidden: stance.dodging,
    criticalReady: stance.sureCritical,
    poisoned: Boolean(stance.poison),
    resource: stance.resource,
    perks: perks.map(({ id }) => nameOf(id)),
    statuses: seenStatuses(stance.statuses),
  }
}

function seenEnemy(enemy: EnemyView, all: readonly EnemyView[]): SeenEnemy {
  const { health, maxHealth, attack, defence, enraged } = enemy
  return {
    name: nameEnemy(enemy, all),
    ...{ health, maxHealth, attack, defence, enraged },
    nextMove: enemy.intent,
    nextDamage: enemy.damage,
    nextDamageIfEnraged: enemy.damageIfEnraged,
    fireIn: enemy.breathIn,
    intent: enemy.move.kind,
    laterDamage: enemy.later[0]?.damage ?? 0,
    breakIn: enemy.breakIn,
    statuses: seenStatuses(enemy.statuses),
  }
}

/** It is made from the view alone, so it can know nothing that a player does not. */
export function sightOf(view: QuestView): Sight {
  const { hero, room, at, size, floor } = view
  const enemies = view.enemies.map((enemy) => seenEnemy(enemy, view.enemies))
  return {
    hero: seenHero(view),
    floor,
    enemy: enemies[0] ?? null,
    enemies,
    choices: seenChoices(view),
    ifAttack: forecastOf(view, 'attack'),
    ifSkill: forecastOf(view, 'skill'),
    room: {
      ...seenRoom({ ...room, at, doors: [], enemy: view.enemy?.kind ?? null }),
      treasure: room.offer.map(({ item, count }) => seenItem(view, item, count)),
      heals: room.kind === 'healing' && !room.spent ? room.healing : 0,
    },
    doors: room.doors.map(({ heading, behind }) => ({ direction: heading, ...seenRoom(behind) })),
    items: [...new Set(hero.pack)].map((item) => ({
      ...seenItem(view, item, hero.pack.filter((held) => held === item).length),
      equipped: item === hero.weapon || item === hero.armour,
    })),
    size,
    map: view.map.map((known) => ({
      ...seenRoom(known),
      doors: ('doors' in known ? known.doors : []).map((direction) => ({
        direction,
        ...position(neighbour(known.at, direction)),
      })),
    })),
  }
}
