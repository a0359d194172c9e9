import type { Event } from '../../../games/labyrinth/events'

export type Side = 'hero' | 'enemy'

/** A number or a word that floats up from a figure. */
export interface Float {
  readonly text: string
  readonly tone: 'harm' | 'critical' | 'heal' | 'word'
  /** The delay is in milliseconds, and is there so that the enemy's answer follows the hero's move. */
  readonly delay: number
}

const ANSWER_DELAY_MS = 280

export function floatsOver(side: Side, events: readonly Event[]): Float[] {
  return events.flatMap((event) => (side === 'hero' ? overHero(event) : overEnemy(event)) ?? [])
}

function overHero(event: Event): Float | undefined {
  const delay = ANSWER_DELAY_MS
  if (event.type === 'hurt') return { text: `−${event.damage}`, tone: 'harm', delay }
  if (event.type === 'healed') return { text: `+${event.amount}`, tone: 'heal', delay: 0 }
  if (event.type === 'dodged') return { text: 'Dodged', tone: 'word', delay }
  if (event.type === 'caught') return { text: 'Caught!', tone: 'word', delay: 0 }
  if (event.type === 'fled') return { text: 'Escaped!', tone: 'word', delay: 0 }
  return undefined
}

function overEnemy(event: Event): Float | undefined {
  const delay = ANSWER_DELAY_MS
  if (event.type === 'enemy-healed') return { text: `+${event.amount}`, tone: 'heal', delay }
  if (event.type === 'enraged') return { text: 'Enraged!', tone: 'critical', delay }
  if (event.type !== 'struck') return undefined
  if (event.strike === 'critical')
    return { text: `Critical −${event.damage}`, tone: 'critical', delay: 0 }
  return { text: `−${event.damage}`, tone: 'harm', delay: event.strike === 'thorns' ? delay : 0 }
}

/** Whether a side swung at the other this turn. */
export function lunges(side: Side, events: readonly Event[]): boolean {
  return events.some((event) =>
    side === 'hero'
      ? event.type === 'struck' && event.strike !== 'thorns'
      : event.type === 'dodged' || (event.type === 'hurt' && 'move' in event.source),
  )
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
