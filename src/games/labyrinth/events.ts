import type { Heading } from '../kit/grid'
import type { ItemAction, Stats } from './hero'
import type { EnemyKind, HeroClass, ItemId, Move } from './ids'
import type { RoomKind } from './layout'

/** An enemy's attack. An ambush comes as the hero enters, before the first turn of the fight. */
export interface Blow {
  readonly by: EnemyKind
  readonly move: Move | 'ambush'
}

/** What can hurt the hero. */
export type Source = { readonly by: 'trap' | 'poison' } | Blow

/** What the hero's hit was. */
export type Strike = 'attack' | 'critical' | 'bash' | 'fireball' | 'thorns'

export type Event =
  | { readonly type: 'set-out'; readonly name: string; readonly class: HeroClass }
  | {
      readonly type: 'entered'
      readonly heading: Heading
      readonly room: RoomKind
      readonly first: boolean
    }
  | { readonly type: 'met' | 'enraged' | 'fled' | 'caught'; readonly enemy: EnemyKind }
  | {
      readonly type: 'struck'
      readonly enemy: EnemyKind
      readonly strike: Strike
      readonly damage: number
    }
  | { readonly type: 'vanished' | 'poisoned' | 'cured' | 'won' | 'lost' }
  | {
      readonly type: 'hurt'
      readonly source: Source
      readonly damage: number
      readonly guarded: boolean
    }
  | { readonly type: 'healed'; readonly amount: number }
  /** The figures are what was lost. Health is lost only where it was above the new maximum. */
  | { readonly type: 'weakened'; readonly maxHealth: number; readonly health: number }
  | { readonly type: 'enemy-healed'; readonly enemy: EnemyKind; readonly amount: number }
  | { readonly type: 'enemy-readied'; readonly enemy: EnemyKind; readonly move: Move }
  | { readonly type: 'dodged'; readonly enemy: EnemyKind; readonly move: Blow['move'] }
  | { readonly type: 'slain'; readonly enemy: EnemyKind; readonly experience: number }
  | { readonly type: 'found'; readonly item: ItemId; readonly count: number }
  | {
      readonly type: 'levelled'
      readonly level: number
      readonly gain: Omit<Stats, 'maxHealth'>
    }
  | { readonly type: 'handled'; readonly action: ItemAction }
