import type { Event } from '../../../../games/labyrinth/events'
import type { HeroClass } from '../../../../games/labyrinth/ids'
import { nameMove, nameOf, nameStatus } from '../../../../games/labyrinth/words'
import type { Act } from '../art/poses'

/** The hero, or the slot of an enemy. */
export type Actor = 'hero' | number

/** A number or a word that floats up from a figure. */
export interface Float {
  readonly text: string
  readonly tone: 'harm' | 'critical' | 'heal' | 'word'
}

export type Missile = 'fire' | 'breath' | 'lightning' | 'ice' | 'spark' | 'arrow'

type Happening = Pick<Act, 'does'> | Float | { readonly throws: Missile }

/** Something that one figure does or shows, `at` so many milliseconds into the turn. */
export type Cue = Happening & { readonly who: Actor; readonly at: number }

/** One fighter's move begins this long after another's, as its sound does. */
const MOVE_MS = 300
/** A second hit, or the damage that follows a move, comes sooner. */
const FOLLOW_MS = 240
/** A swing takes this long to land. */
const SWING_MS = 110

/** The skills and moves that fly across the room. */
const MISSILES = new Map<string, Missile>([
  ['fireball', 'fire'],
  ['lightning', 'lightning'],
  ['freeze', 'ice'],
  ['breath', 'breath'],
  ['spit', 'breath'],
  ['scorch', 'fire'],
  ['chill', 'ice'],
  ['shoot', 'arrow'],
  ['ambush', 'arrow'],
])

const word = (text: string): Float => ({ text, tone: 'word' })
const outcry = (text: string): Float => ({ text, tone: 'critical' })
const FLINCH = { does: 'flinch' } as const

/** Damage that no blow explains is shown with its cause. */
const harm = (damage: number, cause?: string): Float =>
  cause ? word(`${nameOf(cause)} −${damage}`) : { text: `−${damage}`, tone: 'harm' }
const healing = (amount: number): Float => ({ text: `+${amount}`, tone: 'heal' })

/** Who begins a move with this event, and how. Other events follow from the move before them. */
function moveIn(event: Event, heroClass: HeroClass): [Actor, ...Happening[]] | undefined {
  const blow = (slot = 0, move: string): [Actor, ...Happening[]] => {
    const throws = MISSILES.get(move)
    return throws ? [slot, { does: 'strike' }, { throws }] : [slot, { does: 'strike' }]
  }
  if (event.type === 'struck' && !event.indirect && event.strike !== 'thorns') {
    if (heroClass !== 'mage') return ['hero', { does: 'strike' }]
    return ['hero', { does: 'cast' }, { throws: MISSILES.get(event.strike) ?? 'spark' }]
  }
  if (event.type === 'hurt' && 'move' in event.source)
    return blow(event.source.slot, event.source.move)
  if (event.type === 'dodged' || (event.type === 'blocked' && event.whole))
    return blow(event.slot, event.move)
  if (event.type === 'enemy-readied')
    return [event.slot ?? 0, { does: 'cast' }, word(nameMove(event.move))]
  return event.type === 'stunned' ? [event.slot ?? 0, word('Stunned')] : undefined
}

/** Who is affected by this event, and how it shows. */
function resultOf(event: Event): [Actor, ...Happening[]] | undefined {
  const slot = ('slot' in event ? event.slot : undefined) ?? 0
  switch (event.type) {
    case 'struck':
      if (event.strike === 'critical') return [slot, FLINCH, outcry(`Critical −${event.damage}`)]
      return [slot, FLINCH, harm(event.damage, event.indirect && event.strike)]
    case 'hurt':
      return [
        'hero',
        FLINCH,
        harm(event.damage, 'move' in event.source ? undefined : event.source.by),
      ]
    case 'blocked':
      return ['hero', { does: 'guard' }, word(`Blocked ${event.amount}`)]
    case 'dodged':
      return ['hero', { does: 'dodge' }, word('Dodged')]
    case 'gained':
      return ['hero', word(nameStatus(event.status, event.amount))]
    case 'enemy-gained':
      return [slot, word(nameStatus(event.status, event.amount))]
    case 'healed':
      return ['hero', healing(event.amount)]
    case 'enemy-healed':
      return [slot, healing(event.amount)]
    case 'sapped':
      return ['hero', word(`−${event.amount} ${nameOf(event.resource)}`)]
    case 'broken':
      return [slot, outcry('Broken!')]
    case 'enraged':
      return [slot, { does: 'cast' }, outcry(event.phase ? `Phase ${event.phase}!` : 'Enraged!')]
    case 'learned':
      return ['hero', { does: 'cast' }, outcry(nameOf(event.perk))]
    case 'vanished':
      return ['hero', { does: 'dodge' }]
    case 'poisoned':
      return ['hero', word('Poisoned')]
    case 'caught':
      return ['hero', word('Caught!')]
    case 'fled':
      return ['hero', word('Escaped!')]
    case 'routed':
      return [slot, word('Flees!')]
    case 'summoned':
      return [slot, word('Joins the fight')]
    case 'weakened':
      return ['hero', word(`−${event.maxHealth} maximum`)]
    case 'cured':
      return ['hero', word('Cured')]
    // The scene itself shows these: a move, a fall, a reward or a new room.
    case 'enemy-readied':
    case 'stunned':
    case 'met':
    case 'slain':
    case 'perished':
    case 'found':
    case 'levelled':
    case 'answered':
    case 'handled':
    case 'set-out':
    case 'entered':
    case 'descended':
    case 'won':
    case 'lost':
      return undefined
  }
}

/** Stages a turn's events one after another, in the order in which they were played. */
export function cuesOf(events: readonly Event[], heroClass: HeroClass): Cue[] {
  const cues: Cue[] = []
  let at = 0
  let mover: Actor | undefined
  for (const event of events) {
    const [who, ...move] = moveIn(event, heroClass) ?? []
    const [whom, ...result] = resultOf(event) ?? []
    const isHarm = event.type === 'struck' || event.type === 'hurt'
    if (cues.length > 0 && (who !== undefined || isHarm))
      at += who !== undefined && who !== mover ? MOVE_MS : FOLLOW_MS
    mover = who ?? mover
    if (who !== undefined) cues.push(...move.map((cue) => ({ ...cue, who, at })))
    if (whom !== undefined)
      cues.push(...result.map((cue) => ({ ...cue, who: whom, at: at + SWING_MS })))
  }
  return cues
}
