import type { Chance, Dice } from '../kit/dice'
import { HEADINGS, neighbour, opposite, type Cell, type Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import type { Enemy, Room } from './room'
import type { Piece, State } from './state'
import { enemyMayEnter } from './tiles'

export const rollsDice = ({ kind, route, turnChance }: Enemy): boolean =>
  kind !== 'hunter' && !route && turnChance > 0

export const hasChance = (room: Room): boolean => room.enemies.some(rollsDice)

type Headings = readonly Chance<Heading>[]

/** They are the same on every turn, and a long run or a batch of games has a great many turns. */
const redraws = new WeakMap<Enemy, Partial<Record<Heading, Headings>>>()

export function nextHeadings(enemy: Enemy, present: Heading, turns: number): Headings {
  const { route, turnChance } = enemy
  if (route) return [{ value: itemAt(route, turns % route.length), chance: 1 }]
  if (turnChance === 0) return [{ value: present, chance: 1 }]
  let known = redraws.get(enemy)
  if (!known) redraws.set(enemy, (known = {}))
  return (known[present] ??= redraw(present, turnChance))
}

/** A redraw picks any of the four headings equally, the present one included. */
function redraw(present: Heading, turnChance: number): Headings {
  const redrawn = turnChance / HEADINGS.length
  return HEADINGS.map((value) => ({
    value,
    chance: value === present ? 1 - turnChance + redrawn : redrawn,
  }))
}

/** A blocked piece spends its turn turning round. */
function advance(at: Cell, heading: Heading, room: Room): Piece {
  const ahead = neighbour(at, heading)
  return enemyMayEnter(room, ahead) ? { at: ahead, heading } : { at, heading: opposite(heading) }
}

/** It closes the gap sideways if it can, else up or down. If it can do neither, it stands. */
function hunt(hunter: Piece, prey: Cell, room: Room): Piece {
  const [down, across] = [prey[0] - hunter.at[0], prey[1] - hunter.at[1]]
  const wishes: (Heading | false)[] = [
    across !== 0 && (across > 0 ? 'east' : 'west'),
    down !== 0 && (down > 0 ? 'south' : 'north'),
  ]
  const heading = wishes.find((wish) => wish && enemyMayEnter(room, neighbour(hunter.at, wish)))
  return heading ? advance(hunter.at, heading, room) : hunter
}

/** Each place that an enemy can be after the coming turn. The overlay and the odds sum these. */
export function nextPieces(
  enemy: Enemy,
  piece: Piece,
  { room, turns, player }: State,
): Chance<Piece>[] {
  if (enemy.kind === 'hunter') return [{ value: hunt(piece, player.at, room), chance: 1 }]
  return nextHeadings(enemy, piece.heading, turns).map(({ value, chance }) => ({
    value: advance(piece.at, value, room),
    chance,
  }))
}

/** One of `nextPieces`, by its chance, without working out the others. */
export function rollPiece(enemy: Enemy, piece: Piece, state: State, dice: Dice): Piece {
  if (enemy.kind === 'hunter') return hunt(piece, state.player.at, state.room)
  return advance(piece.at, dice.sample(nextHeadings(enemy, piece.heading, state.turns)), state.room)
}
