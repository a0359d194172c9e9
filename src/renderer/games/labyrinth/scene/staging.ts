// Who and what stands in a room. It all follows from one view and its events, so a replay can jump.

import { itemAt } from '../../../../base/lists'
import type { Event } from '../../../../games/labyrinth/events'
import type { EnemyKind, Intent, RoomKind } from '../../../../games/labyrinth/ids'
import type { EnemyView, QuestView } from '../../../../games/labyrinth/view'
import type { Stance } from '../art/poses'

/** Classic's floors go on for ever, so they take these looks in turn. */
const CLASSIC_PLACES = ['warren', 'crypt', 'grotto', 'forge']

export function placeIn({ place, floor, room }: QuestView): string {
  if (place) return place
  return room.kind === 'boss' ? 'lair' : itemAt(CLASSIC_PLACES, (floor - 1) % CLASSIC_PLACES.length)
}

/** What stands in a room before it is spent, and after. */
const PROPS: Record<RoomKind, readonly [string, string]> = {
  start: ['gate', 'gate'],
  combat: ['chest', 'empty-chest'],
  elite: ['chest', 'empty-chest'],
  treasure: ['chest', 'empty-chest'],
  trap: ['trap', 'trap'],
  healing: ['spring', 'dry-spring'],
  event: ['shrine', 'cold-shrine'],
  boss: ['stairs', 'stairs'],
}

/** The events that have a picture of their own. Any other gets the shrine. */
const EVENT_PICTURES = new Map([
  ['ghostly-smith', 'anvil'],
  ['wounded-knight', 'stranger'],
  ['old-duellist', 'stranger'],
  ['goblin-pedlar', 'pedlar'],
  ['caged-imp', 'cage'],
  ['strange-mushrooms', 'mushrooms'],
  ['abandoned-camp', 'cauldron'],
  ['troll-stew', 'cauldron'],
  ['whispering-tome', 'lectern'],
  ['black-mirror', 'mirror'],
  ['last-kings-tomb', 'tomb'],
])

export const propIn = ({ room, dilemma }: QuestView): string =>
  EVENT_PICTURES.get(dilemma?.id ?? '') ?? PROPS[room.kind][room.spent ? 1 : 0]

export interface Foe {
  readonly slot: number
  readonly kind: EnemyKind
  /** It is absent once the enemy is out of the fight. */
  readonly alive?: EnemyView
  readonly hasFled?: boolean
}

/** The living, and those who fell this turn. With neither, the dead lie where nothing else stands. */
export function foesIn(view: QuestView, events: readonly Event[]): Foe[] {
  const { enemies, map, room } = view
  const here = map.find(({ at }) => at.join() === view.at.join())
  const foes = new Map<number, Foe>()
  for (const event of events) {
    if (event.type !== 'slain' && event.type !== 'perished' && event.type !== 'routed') continue
    const { slot = 0, enemy: kind } = event
    foes.set(slot, { slot, kind, hasFled: event.type === 'routed' })
  }
  for (const alive of enemies) foes.set(alive.slot, { slot: alive.slot, kind: alive.kind, alive })
  if (
    foes.size === 0 &&
    here &&
    'kind' in here &&
    here.enemy &&
    !here.stairs &&
    room.kind !== 'elite'
  )
    return [{ slot: 0, kind: here.enemy }]
  return [...foes.values()].sort((a, b) => a.slot - b.slot)
}

/** An enemy's stance tells its next move without the label. */
const STANCES: Record<Intent, Stance> = {
  attack: 'ready',
  hex: 'ready',
  heavy: 'windUp',
  windup: 'gather',
  shield: 'guard',
  counter: 'guard',
  heal: 'cast',
  empower: 'cast',
  summon: 'cast',
  stunned: 'dazed',
}

export function stanceOf({ alive, hasFled }: Foe): Stance {
  if (alive) return STANCES[alive.move.kind]
  return hasFled ? 'ready' : 'fallen'
}

export type Mood = 'enraged' | 'hidden' | 'flying' | 'gone'

export function moodOf({ alive, hasFled }: Foe): Mood | undefined {
  if (hasFled) return 'gone'
  if (alive?.later.some(({ id }) => id === 'soar')) return 'flying'
  return alive?.enraged ? 'enraged' : undefined
}

export function heroStance({ hero, stance, enemy }: QuestView, events: readonly Event[]): Stance {
  if (hero.health === 0) return 'fallen'
  if (!enemy && events.some(({ type }) => type === 'slain')) return 'cheer'
  return stance.guarding ? 'guard' : 'ready'
}
