import { sameCell } from '../kit/grid'
import type { EnemyKind } from './room'
import type { EnemyView, Event, View } from './rules'

/** The settings window shows the limits beside its fields. */
export { LIMITS } from './limits'

export function describeEvent(event: Event): string {
  switch (event.type) {
    case 'player-moved':
      return `You step ${event.heading}.`
    case 'player-bounced':
      return `You bounce off the ${event.heading} wall.`
    case 'enemy-turned':
      return `The ${event.kind} turns ${event.heading}.`
    case 'enemy-bounced':
      return `The ${event.kind} bounces off the wall.`
    case 'hit':
      return describeHit(event.kind, event.damage)
    case 'won':
      return 'You reach the exit!'
    case 'lost':
      return 'You have no health left.'
  }
}

function describeHit(kind: EnemyKind, damage: number): string {
  if (damage === 0) return `The ${kind} brushes past, harmless.`
  return `The ${kind} ${kind === 'bug' ? 'bites' : 'mauls'} you. You lose ${damage} health.`
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`

export function describeDamage({ damage }: EnemyView): string {
  if (damage === 0) return 'Harmless'
  return damage === 'all' ? 'Takes all your health' : `Takes ${damage} health`
}

export function describeHabit({ turnChance }: EnemyView): string {
  if (turnChance === null) return 'Follows a route'
  if (turnChance === 0) return 'Turns only at walls'
  return `Picks a heading at random on ${percent(turnChance)} of turns`
}

export function describeTurnChances({ enemies }: View): string {
  const chances = enemies.map(({ kind, turnChance }) => `${kind} ${percent(turnChance ?? 0)}`)
  return `A random heading each turn: ${chances.join(', ')}.`
}

/** The whole board in a few sentences, for someone who cannot see it. */
export function describeBoard({ rows, columns, exit, player, enemies }: View): string {
  const place = ([row, column]: View['exit']) => `row ${row}, column ${column}`
  return [
    `A room of ${rows} rows and ${columns} columns, with the exit at ${place(exit)}.`,
    `You are at ${place(player.at)}, facing ${player.heading}.`,
    ...enemies.map(({ kind, at, heading }) => `A ${kind} is at ${place(at)}, facing ${heading}.`),
  ].join(' ')
}

/** The sentence under the heading of the end screen. `events` are those of the last turn. */
export function describeEnd(
  { health, maxHealth, player, exit }: View,
  events: readonly Event[],
): string {
  if (health === maxHealth) return 'Out, and without a scratch.'
  if (health > 0) return 'Bruised, but out in one piece.'
  const killer = events.findLast((event) => event.type === 'hit')?.kind ?? 'dungeon'
  const where = sameCell(player.at, exit) ? ' on the very threshold' : ''
  return `The ${killer} got you${where}.`
}
