import { neighbour, position, type Heading, type Position } from '../../kit/grid'
import type { Forecast } from '../forecast'
import { rowOf, type HeroClass, type ItemId, type Move } from '../ids'
import type { Hint, RoomKind } from '../layout'
import type { MapRoom, QuestView } from '../view'
import { ENEMY_NAMES, ITEM_NAMES } from './names'

const KINDS = {
  start: 'gate',
  combat: 'guardroom',
  treasure: 'treasury',
  trap: 'trap',
  healing: 'spring',
  boss: 'lair',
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

/** One way that a choice in a fight can go. */
interface SeenRound {
  readonly deals: number
  readonly takes: number
  readonly kills: boolean
  readonly fatal: boolean
}

/** What a choice in a fight does without luck, and what luck can make of it, as its card says. */
interface SeenForecast extends SeenRound {
  /** `null` unless chance decides whether the hit is critical. */
  readonly critical: (SeenRound & { readonly chance: number }) | null
  /** The worst of the two cases. A critical hit that enrages the dragon can cost more than a plain one. */
  readonly takesAtMost: number
  readonly mayBeFatal: boolean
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
  }
  readonly enemy: {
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
  } | null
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

function seenRound({ dealt, thorns, taken, kills, fatal }: Forecast): SeenRound {
  return { deals: dealt + thorns, takes: taken, kills, fatal }
}

function seenForecast({ options }: QuestView, type: 'attack' | 'skill'): SeenForecast | null {
  const forecasts = options.find(({ action }) => action.type === type)?.forecasts ?? []
  const [usual, lucky] = forecasts
  if (!usual) return null
  return {
    ...seenRound(usual),
    critical: lucky ? { ...seenRound(lucky), chance: lucky.chance } : null,
    takesAtMost: Math.max(...forecasts.map(({ taken }) => taken)),
    mayBeFatal: forecasts.some(({ fatal }) => fatal),
  }
}

function seenHero({ hero, stance }: QuestView): Sight['hero'] {
  const { level, experience, experienceNeeded, health, maxHealth, attack, defence } = hero
  return {
    class: hero.class,
    ...{ health, maxHealth, attack, defence, level, experience, experienceNeeded },
    skillReadyIn: stance.cooldown,
    guarding: stance.guarding,
    hidden: stance.dodging,
    criticalReady: stance.sureCritical,
    poisoned: Boolean(stance.poison),
  }
}

function seenEnemy({ enemy }: QuestView): Sight['enemy'] {
  if (!enemy) return null
  const { health, maxHealth, attack, defence, enraged } = enemy
  return {
    name: ENEMY_NAMES[enemy.kind],
    ...{ health, maxHealth, attack, defence, enraged },
    nextMove: enemy.intent,
    nextDamage: enemy.damage,
    nextDamageIfEnraged: enemy.damageIfEnraged,
    fireIn: enemy.breathIn,
  }
}

/** It is made from the view alone, so it can know nothing that a player does not. */
export function sightOf(view: QuestView): Sight {
  const { hero, room, at, size } = view
  return {
    hero: seenHero(view),
    enemy: seenEnemy(view),
    ifAttack: seenForecast(view, 'attack'),
    ifSkill: seenForecast(view, 'skill'),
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
