import type { Event, Source, Strike } from '../../../games/labyrinth/events'
import type { Effect, Sounds } from '../../ui/sound/effects'

const STRIKES: Record<Strike, Effect> = {
  attack: 'hit',
  critical: 'critical',
  bash: 'block',
  fireball: 'fire',
  thorns: 'spikes',
}

type Plain = Exclude<Event['type'], 'struck' | 'hurt' | 'dodged' | 'handled'>

const PLAIN: Record<Plain, readonly Effect[]> = {
  'set-out': ['door'],
  entered: ['door'],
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
  if (!('move' in source)) return [source.by === 'trap' ? 'spikes' : 'poison']
  const blow = guarded ? 'block' : 'hurt'
  return source.move === 'breath' ? ['fire', blow] : [blow]
}

export const sounds: Sounds<Event> = (event) => {
  if (event.type === 'struck') return [STRIKES[event.strike]]
  if (event.type === 'hurt') return harm(event.source, event.guarded)
  if (event.type === 'dodged') return [event.move === 'breath' ? 'fire' : 'whoosh']
  // A potion is heard when it heals.
  if (event.type === 'handled') return event.action.type === 'use' ? [] : ['equip']
  return PLAIN[event.type]
}
