import type { Heading } from '../kit/grid'
import type { ItemAction, Stats } from './hero'
import type { RoomKind } from './layout'
import type { EnemyKind, HeroClass, ItemId, Move } from './tables'

/** What can hurt the hero. */
export type Source =
  { readonly by: 'trap' | 'poison' } | { readonly by: EnemyKind; readonly move: Move | 'ambush' }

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
  | { readonly type: 'vanished' | 'poisoned' | 'won' | 'lost' }
  | {
      readonly type: 'hurt'
      readonly source: Source
      readonly damage: number
      readonly guarded: boolean
    }
  | { readonly type: 'healed'; readonly amount: number }
  | { readonly type: 'enemy-healed'; readonly enemy: EnemyKind; readonly amount: number }
  | { readonly type: 'enemy-readied' | 'dodged'; readonly enemy: EnemyKind; readonly move: Move }
  | { readonly type: 'slain'; readonly enemy: EnemyKind; readonly experience: number }
  | { readonly type: 'found'; readonly item: ItemId; readonly count: number }
  | {
      readonly type: 'levelled'
      readonly level: number
      readonly gain: Omit<Stats, 'maxHealth'>
    }
  | { readonly type: 'handled'; readonly action: ItemAction }
