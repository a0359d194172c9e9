import { sameCell } from '../../kit/grid'
import { percent } from '../../../base/words'
import type { EnemyKind } from '../room'
import type { EnemyView, Event, Thing, View } from '../rules'

export function describeEvent(event: Event): string {
  switch (event.type) {
    case 'player-moved':
      return `You step ${event.heading}.`
    case 'player-bounced':
      return `You bounce back from the ${event.heading}.`
    case 'enemy-turned':
      return `The ${event.kind} turns ${event.heading}.`
    case 'enemy-bounced':
      return `The ${event.kind} is blocked, and turns round.`
    case 'hit':
      return describeHit(event.kind, event.damage)
    case 'pushed':
      return `You push the crate ${event.heading}.`
    case 'filled':
      return `You push the crate ${event.heading}, and it fills the pit.`
    case 'swallowed':
      return `The ${event.kind} falls into the pit.`
    case 'gate-opened':
      return `The ${event.mark} gate opens.`
    case 'gate-shut':
      return `The ${event.mark} gate shuts.`
    case 'spiked':
      return `The spikes take ${event.damage} health.`
    case 'drank':
      return `You drink the potion, and regain ${event.amount} health.`
    case 'took-key':
      return 'You pick up a key.'
    case 'unlocked':
      return 'The key turns, and the door opens.'
    case 'locked-out':
      return 'The door is locked.'
    case 'torch-out':
      return 'Your torch goes out.'
    case 'won':
      return 'You reach the exit!'
    case 'lost':
      return 'You have no health left.'
  }
}

function describeHit(kind: EnemyKind, damage: number): string {
  if (damage === 0) return `The ${kind} brushes past, harmless.`
  return `The ${kind} ${{ bug: 'bites', monster: 'mauls', guard: 'seizes', hunter: 'catches' }[kind]} you. You lose ${damage} health.`
}

export function describeDamage({ damage }: EnemyView): string {
  if (damage === 0) return 'Harmless'
  return damage === 'all' ? 'Deadly' : `Takes ${damage} health`
}

export function describeHabit({ kind, turnChance }: EnemyView): string {
  if (kind === 'hunter') return 'Steps towards you: sideways if it can, else up or down'
  if (turnChance === null) return 'Follows a route'
  if (turnChance === 0) return 'Turns only at walls'
  return `Picks a heading at random on ${percent(turnChance)} of turns`
}

export function describeTurnChances({ enemies }: View): string {
  const chances = enemies.map(({ kind, turnChance }) => `${kind} ${percent(turnChance ?? 0)}`)
  return `A random heading each turn: ${chances.join(', ')}.`
}

/** Such as "crate", "circle plate, down" or "diamond gate, shut". */
export function nameOf({ tile, mark, active }: Thing): string {
  if (!mark) return tile
  const state = tile === 'gate' ? (active ? 'open' : 'shut') : active ? 'down' : 'up'
  return `${mark} ${tile}, ${state}`
}

/** Chances that add up to 1 may fall short of it by rounding. */
export const isCertain = (chance: number): boolean => chance > 1 - 1e-9

/** The whole board in a few sentences, for someone who cannot see it. */
export function describeBoard({ rows, columns, exit, player, enemies, things }: View): string {
  const place = ([row, column]: View['exit']) => `row ${row}, column ${column}`
  return [
    `A room of ${rows} rows and ${columns} columns, with the exit at ${place(exit)}.`,
    `You are at ${place(player.at)}, facing ${player.heading}.`,
    ...enemies.map(
      ({ kind, at, facing }) =>
        `A ${kind} is at ${place(at)}, ${facing ? `facing ${facing}` : 'standing still'}.`,
    ),
    ...things.map((thing) => `At ${place(thing.at)}: ${nameOf(thing)}.`),
  ].join(' ')
}

/** The sentence under the heading of the end screen. `events` are those of the last turn. */
export function describeEnd(
  { health, hurt, player, exit }: View,
  events: readonly Event[],
): string {
  if (events.some(({ type }) => type === 'torch-out'))
    return 'Your torch went out, and the dark closed in.'
  if (!hurt) return 'Out, and without a scratch.'
  if (health > 0) return 'Bruised, but out in one piece.'
  const killer = events.some(({ type }) => type === 'spiked')
    ? 'spikes'
    : (events.findLast((event) => event.type === 'hit')?.kind ?? 'dungeon')
  const where = sameCell(player.at, exit) ? ' on the very threshold' : ''
  return `The ${killer} got you${where}.`
}

/** One step of a watched game, for someone who cannot see it. */
export function describeStep(view: View, events: readonly Event[]): string {
  if (events.length === 0) return describeBoard(view)
  const [row, column] = view.player.at
  const standing = `You are at row ${row}, column ${column}, with ${view.health} health.`
  return [...events.map(describeEvent), standing].join(' ')
}
