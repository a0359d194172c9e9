import type { Event } from '../../../games/labyrinth/events'
import type { Move } from '../../../games/labyrinth/ids'
import type { Stance } from './art/poses'
import { BEAT_MS, wound, type Cue } from './cues'

export type Side = 'hero' | 'enemy'

/** How an enemy stands while it means to make a move. */
export const STANCES: Partial<Record<Move, Stance>> = {
  breath: 'windUp',
  smash: 'windUp',
  brace: 'guard',
  heal: 'cast',
  chant: 'cast',
}

export function heroCues(event: Event): Cue[] {
  if (event.type === 'struck' && event.strike !== 'thorns')
    return [{ does: event.strike === 'fireball' ? 'cast' : 'strike', at: 0 }]
  if (event.type === 'hurt') return wound(`−${event.damage}`, BEAT_MS)
  if (event.type === 'healed') return [{ text: `+${event.amount}`, tone: 'heal', at: 0 }]
  if (event.type === 'dodged')
    return [
      { does: 'dodge', at: BEAT_MS },
      { text: 'Dodged', tone: 'word', at: BEAT_MS },
    ]
  if (event.type === 'caught') return [{ text: 'Caught!', tone: 'word', at: 0 }]
  if (event.type === 'fled') return [{ text: 'Escaped!', tone: 'word', at: 0 }]
  return []
}

export function enemyCues(event: Event): Cue[] {
  const at = BEAT_MS
  if (event.type === 'dodged' || (event.type === 'hurt' && 'move' in event.source))
    return [{ does: 'strike', at }]
  if (event.type === 'enemy-healed') return [{ text: `+${event.amount}`, tone: 'heal', at }]
  if (event.type === 'enraged') return [{ text: 'Enraged!', tone: 'critical', at }]
  if (event.type !== 'struck') return []
  if (event.strike === 'critical') return wound(`Critical −${event.damage}`, 0, 'critical')
  return wound(`−${event.damage}`, event.strike === 'thorns' ? at : 0)
}

export function fireFrom(events: readonly Event[]): Side | undefined {
  const breathed = events.some(
    (event) =>
      (event.type === 'hurt' && 'move' in event.source && event.source.move === 'breath') ||
      (event.type === 'dodged' && event.move === 'breath'),
  )
  if (breathed) return 'enemy'
  return events.some((event) => event.type === 'struck' && event.strike === 'fireball')
    ? 'hero'
    : undefined
}
