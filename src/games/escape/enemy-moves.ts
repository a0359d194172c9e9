import type { Chance, Dice } from '../kit/dice'
import { HEADINGS, neighbour, opposite, type Cell, type Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import type { Enemy, Room } from './room'
import { hasCrate, isShut, tileNow, type Piece, type State } from './state'
import { isWallToEnemies, tileAt } from './tiles'

export const rollsDice = ({ kind, route, turnChance }: Enemy): boolean =>
  kind !== 'hunter' && !route && turnChance > 0

export const hasChance = (room: Room): boolean => room.enemies.some(rollsDice)

type Headings = readonly Chance<Heading>[]

/** They are the same on every turn, and a long run or a batch of games has a great many turns. */
const redraws = new WeakMap<Enemy, Partial<Record<Heading, Headings>>>()

function nextHeadings(enemy: Enemy, present: Heading): Headings {
  let known = redraws.get(enemy)
  if (!known) redraws.set(enemy, (known = {}))
  return (known[present] ??= redraw(present, enemy.turnChance))
}

/** A redraw picks any of the four headings equally, the present one included. */
function redraw(present: Heading, turnChance: number): Headings {
  const redrawn = turnChance / HEADINGS.length
  return HEADINGS.map((value) => ({
    value,
    chance: value === present ? 1 - turnChance + redrawn : redrawn,
  }))
}

/** What keeps an enemy from a cell, if anything does. */
function obstacleAt(state: State, cell: Cell): 'wall' | 'furniture' | 'pit' | null {
  const tile = tileAt(state.room, cell)
  if (isWallToEnemies(tile)) return 'wall'
  if (hasCrate(state, cell) || (tile === 'gate' && isShut(state, cell))) return 'furniture'
  return tile === 'pit' && tileNow(state, cell) === 'pit' ? 'pit' : null
}

/** A blocked piece spends its turn turning round. */
function advance(at: Cell, heading: Heading, state: State): Piece {
  const ahead = neighbour(at, heading)
  return obstacleAt(state, ahead) ? { at, heading: opposite(heading) } : { at: ahead, heading }
}

/** It closes the gap sideways if it can, else up or down, else it stands. It has no eyes for a pit. */
function hunt(hunter: Piece, state: State): Piece {
  if (hunter.fallen) return hunter
  const prey = state.player.at
  const [down, across] = [prey[0] - hunter.at[0], prey[1] - hunter.at[1]]
  const wishes: (Heading | false)[] = [
    across !== 0 && (across > 0 ? 'east' : 'west'),
    down !== 0 && (down > 0 ? 'south' : 'north'),
  ]
  for (const heading of wishes) {
    if (!heading) continue
    const at = neighbour(hunter.at, heading)
    const obstacle = obstacleAt(state, at)
    if (obstacle === 'pit') return { at: OUT_OF_THE_ROOM, heading, fallen: true }
    if (!obstacle) return { at, heading }
  }
  return hunter
}

/** Where a fallen hunter is, so that it meets nobody, and weighs on nothing. */
const OUT_OF_THE_ROOM: Cell = [-1, -1]

export const roundOf = (route: readonly Heading[], { round }: Piece, turns: number) =>
  round ?? { step: turns % route.length, backwards: false }

/** The heading that a route gives so many steps from now, if nothing turns its walker round. */
export function headingAhead(
  route: readonly Heading[],
  piece: Piece,
  turns: number,
  ahead = 0,
): Heading {
  const { step, backwards } = roundOf(route, piece, turns)
  const index = backwards ? step - 1 - ahead + route.length : step + ahead
  const heading = itemAt(route, index % route.length)
  return backwards ? opposite(heading) : heading
}

/** A wall costs it only that step of its route. Anything else turns it round, to retrace its steps. */
function patrol(route: readonly Heading[], piece: Piece, state: State): Piece {
  const heading = headingAhead(route, piece, state.turns)
  const obstacle = obstacleAt(state, neighbour(piece.at, heading))
  const isTurned = obstacle !== null && obstacle !== 'wall'
  const next = advance(piece.at, heading, state)
  if (!isTurned && !piece.round) return next
  const { step, backwards } = roundOf(route, piece, state.turns)
  const round = isTurned
    ? { step, backwards: !backwards }
    : { step: (step + (backwards ? route.length - 1 : 1)) % route.length, backwards }
  return { at: next.at, heading: next.heading, round }
}

/** The move of an enemy that rolls no dice. One that does keeps its heading. */
export function certainPiece(enemy: Enemy, piece: Piece, state: State): Piece {
  if (enemy.kind === 'hunter') return hunt(piece, state)
  return enemy.route ? patrol(enemy.route, piece, state) : advance(piece.at, piece.heading, state)
}

/** Each place that an enemy can be after the coming turn. The overlay and the odds sum these. */
export function nextPieces(enemy: Enemy, piece: Piece, state: State): Chance<Piece>[] {
  if (!rollsDice(enemy)) return [{ value: certainPiece(enemy, piece, state), chance: 1 }]
  return nextHeadings(enemy, piece.heading).map(({ value, chance }) => ({
    value: advance(piece.at, value, state),
    chance,
  }))
}

/** One of `nextPieces`, by its chance, without working out the others. */
export function rollPiece(enemy: Enemy, piece: Piece, state: State, dice: Dice): Piece {
  if (!rollsDice(enemy)) return certainPiece(enemy, piece, state)
  return advance(piece.at, dice.sample(nextHeadings(enemy, piece.heading)), state)
}
