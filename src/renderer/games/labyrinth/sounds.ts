import type { Event, Source, Strike } from '../../../games/labyrinth/events'
import type { Effect, Sounds } from '../../ui/sound/effects'

/** Any other skill or perk that does damage sounds as a plain hit. */
const STRIKES = new Map<Strike, Effect>([
  ['critical', 'critical'],
  ['cleave', 'critical'],
  ['bash', 'block'],
  ['fireball', 'fire'],
  ['burn', 'fire'],
  ['lightning', 'spikes'],
  ['freeze', 'spell'],
  ['poison', 'poison'],
  ['thorns', 'spikes'],
])

const HAZARDS = { trap: 'spikes', poison: 'poison', burn: 'fire', price: 'hurt' } as const

const isFiery = (move: string) => ['breath', 'spit', 'scorch'].includes(move)

type Plain = Exclude<Event['type'], 'struck' | 'hurt' | 'dodged' | 'handled'>

const PLAIN: Record<Plain, readonly Effect[]> = {
  'set-out': ['door'],
  entered: ['door'],
  descended: ['door', 'unlock'],
  summoned: ['threat'],
  broken: ['critical'],
  stunned: ['miss'],
  perished: ['snuff'],
  routed: ['whoosh'],
  gained: ['equip'],
  'enemy-gained': ['spell'],
  sapped: ['snuff'],
  blocked: ['block'],
  learned: ['pickUp'],
  answered: ['unlock'],
  met: ['threat'],
  enraged: ['enrage'],
  fled: ['whoosh'],
  caught: ['bump'],
  vanished: ['whoosh'],
  poisoned: ['poison'],
  cured: [],
  healed: ['heal'],
  weakened: ['poison'],
  'enemy-healed': ['spell'],
  'enemy-readied': ['spell'],
  slain: ['slain'],
  found: ['pickUp'],
  levelled: ['levelUp'],
  won: ['win'],
  lost: ['loss'],
}

function harm(source: Source, guarded: boolean): Effect[] {
  if (!('move' in source)) return [HAZARDS[source.by]]
  const blow = guarded ? 'block' : 'hurt'
  return isFiery(source.move) ? ['fire', blow] : [blow]
}

export const sounds: Sounds<Event> = (event) => {
  if (event.type === 'struck') return [STRIKES.get(event.strike) ?? 'hit']
  if (event.type === 'hurt') return harm(event.source, event.guarded)
  if (event.type === 'dodged') return [isFiery(event.move) ? 'fire' : 'whoosh']
  // A potion is heard when it heals.
  if (event.type === 'handled') return event.action.type === 'use' ? [] : ['equip']
  return PLAIN[event.type]
}
