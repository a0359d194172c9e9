import type { Heading } from '../kit/grid'
import type { ItemAction, Stats } from './hero'
import type { DilemmaId, EnemyKind, HeroClass, ItemId, Move, PerkId, Place, RoomKind } from './ids'
import type { Status } from './statuses'
import type { Bargain } from './tables/schema'

/** Which enemy an event is about. The slot is left out for the first, which is slot 0. */
export interface About {
  readonly enemy: EnemyKind
  readonly slot?: number
  /** It is the second of two of a kind. */
  readonly twin?: true
}

/** An enemy's attack. Besides its moves there are `ambush`, as the hero enters, and `counter`. */
export interface Blow extends Omit<About, 'enemy'> {
  readonly by: EnemyKind
  readonly move: Move
}

/** What can hurt the hero. A `price` is health that was paid for something. */
export type Source = { readonly by: 'trap' | 'poison' | 'burn' | 'price' } | Blow

/** What hurt an enemy: a skill's id, a perk's id, `critical`, `thorns`, `poison` or `burn`. */
export type Strike = string

interface Gain {
  readonly status: Status
  readonly amount: number
}

export type Event =
  | { readonly type: 'set-out'; readonly name: string; readonly class: HeroClass }
  | {
      readonly type: 'entered'
      readonly heading: Heading
      readonly room: RoomKind
      readonly first: boolean
    }
  | { readonly type: 'descended'; readonly floor: number; readonly place: Place | null }
  | (About & { readonly type: 'met' | 'fled' | 'caught' | 'summoned' })
  /** A wind-up is `broken`, and a `stunned` enemy loses its move. */
  | (About & { readonly type: 'broken' | 'stunned' })
  /** It has died of its own move, or has run away on seeing its master fall. */
  | (About & { readonly type: 'perished' | 'routed' })
  /** `phase` is given when the enemy takes up a new pattern. */
  | (About & { readonly type: 'enraged'; readonly phase?: number })
  /** `indirect` marks what was no swing of the hero's: a perk's damage, poison or a burn. */
  | (About & {
      readonly type: 'struck'
      readonly strike: Strike
      readonly damage: number
      readonly indirect?: true
    })
  | { readonly type: 'vanished' | 'poisoned' | 'cured' | 'won' | 'lost' }
  | (Gain & { readonly type: 'gained' })
  | (Gain & About & { readonly type: 'enemy-gained' })
  /** An enemy has taken this much of the hero's Fury, Mana or Guile. */
  | { readonly type: 'sapped'; readonly resource: string; readonly amount: number }
  | {
      readonly type: 'hurt'
      readonly source: Source
      readonly damage: number
      readonly guarded: boolean
    }
  /** What is `whole` was stopped altogether, so no `hurt` follows. */
  | (About & {
      readonly type: 'blocked'
      readonly move: Move
      readonly amount: number
      readonly whole: boolean
    })
  | { readonly type: 'healed'; readonly amount: number }
  /** The figures are what was lost. Health is lost only where it was above the new maximum. */
  | { readonly type: 'weakened'; readonly maxHealth: number; readonly health: number }
  | (About & { readonly type: 'enemy-healed'; readonly amount: number })
  /** The enemy makes a move that has no hit in it. */
  | (About & { readonly type: 'enemy-readied'; readonly move: Move })
  | (About & { readonly type: 'dodged'; readonly move: Move })
  /** A fight's experience all comes with its last enemy. */
  | (About & { readonly type: 'slain'; readonly experience: number })
  | { readonly type: 'found'; readonly item: ItemId; readonly count: number }
  | {
      readonly type: 'levelled'
      readonly level: number
      readonly gain: Omit<Stats, 'maxHealth'>
    }
  | { readonly type: 'learned'; readonly perk: PerkId }
  | {
      readonly type: 'answered'
      readonly dilemma: DilemmaId
      readonly answer: string
      readonly bargain: Bargain
    }
  | { readonly type: 'handled'; readonly action: ItemAction }
