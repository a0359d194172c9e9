import type { Event } from '../../../games/escape/rules'
import type { Effect, Sounds } from '../../ui/sound/effects'

const EFFECTS: Record<Event['type'], readonly Effect[]> = {
  'player-moved': ['step'],
  'player-bounced': ['bump'],
  // Fifty enemies may turn at once, and none of it is news that the board does not give.
  'enemy-turned': [],
  'enemy-bounced': [],
  pushed: ['door'],
  filled: ['save'],
  swallowed: ['slain'],
  'gate-opened': ['unlock'],
  'gate-shut': ['locked'],
  hit: ['hurt'],
  spiked: ['spikes'],
  drank: ['heal'],
  'took-key': ['pickUp'],
  unlocked: ['unlock'],
  'locked-out': ['locked'],
  'torch-out': ['snuff', 'loss'],
  won: ['win'],
  lost: ['loss'],
}

export const sounds: Sounds<Event> = (event) =>
  'damage' in event && event.damage === 0 ? ['bump'] : EFFECTS[event.type]
