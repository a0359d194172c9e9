import { z } from 'zod'
import type { Chance, Dice } from '../kit/dice'
import type { Outcome, Rules, Step } from '../kit/game'
import { HEADINGS, isInside, neighbour, opposite, sameCell } from '../kit/grid'
import type { Cell, Heading, Size } from '../kit/grid'
import { itemAt } from '../kit/lists'
import { ok } from '../kit/result'
import { roomSchema, type Damage, type Enemy, type EnemyKind, type Room } from './room'

const actionSchema = z.enum([...HEADINGS, 'keep'])
export type Action = z.infer<typeof actionSchema>

export interface Piece {
  readonly at: Cell
  readonly heading: Heading
}

export interface State {
  readonly room: Room
  readonly turns: number
  readonly health: number
  readonly player: Piece
  /** In the order of the room's enemies. */
  readonly enemies: readonly Piece[]
}

/** `enemy` is an index into the view's enemies. */
export type Event =
  | { readonly type: 'player-moved' | 'player-bounced'; readonly heading: Heading }
  | {
      readonly type: 'enemy-turned' | 'enemy-bounced'
      readonly enemy: number
      readonly kind: EnemyKind
      readonly heading: Heading
    }
  | {
      readonly type: 'hit'
      readonly enemy: number
      readonly kind: EnemyKind
      readonly damage: number
    }
  | { readonly type: 'won' | 'lost' }

export interface EnemyView extends Piece {
  readonly kind: EnemyKind
  readonly damage: Damage
  /** The chance that it redraws its heading each turn; `null` when it follows a route. */
  readonly turnChance: number | null
}

export interface View extends Size {
  readonly title: string
  readonly exit: Cell
  readonly health: number
  readonly maxHealth: number
  readonly player: Piece
  readonly enemies: readonly EnemyView[]
}

export function start(room: Room): State {
  const heading = room.firstHeading
  return {
    room,
    turns: 0,
    health: room.health,
    player: { at: room.player, heading },
    enemies: room.enemies.map(({ at }) => ({ at, heading })),
  }
}

/** A redraw picks any of the four headings equally, the present one included. */
export function nextHeadings(enemy: Enemy, present: Heading, turns: number): Chance<Heading>[] {
  const { route, turnChance } = enemy
  if (route) return [{ value: itemAt(route, turns % route.length), chance: 1 }]
  const redrawn = turnChance / HEADINGS.length
  return HEADINGS.map((value) => ({
    value,
    chance: value === present ? 1 - turnChance + redrawn : redrawn,
  })).filter(({ chance }) => chance > 0)
}

/** A blocked piece spends its turn turning round. */
function advance(at: Cell, heading: Heading, room: Room): Piece {
  const ahead = neighbour(at, heading)
  return isInside(room, ahead) ? { at: ahead, heading } : { at, heading: opposite(heading) }
}

function takeTurn(before: State, action: Action, dice: Dice): Step<State, Event> {
  const { room } = before
  const heading = action === 'keep' ? before.player.heading : action
  const player = advance(before.player.at, heading, room)
  const events: Event[] = [
    { type: player.heading === heading ? 'player-moved' : 'player-bounced', heading },
  ]

  const enemies = room.enemies.map((spec, enemy) => {
    const was = itemAt(before.enemies, enemy)
    const heading = dice.sample(nextHeadings(spec, was.heading, before.turns))
    const piece = advance(was.at, heading, room)
    const { kind } = spec
    if (piece.heading !== heading) events.push({ type: 'enemy-bounced', enemy, kind, heading })
    else if (heading !== was.heading) events.push({ type: 'enemy-turned', enemy, kind, heading })
    return piece
  })

  // Only where pieces end up counts, so pieces that swap cells do not meet.
  let { health } = before
  for (const [enemy, { kind, damage: full }] of room.enemies.entries()) {
    if (health === 0 || !sameCell(itemAt(enemies, enemy).at, player.at)) continue
    const damage = full === 'all' ? health : Math.min(full, health)
    health -= damage
    events.push({ type: 'hit', enemy, kind, damage })
  }

  const state = { room, turns: before.turns + 1, health, player, enemies }
  const result = outcome(state)
  if (result !== 'playing') events.push({ type: result })
  return { state, events }
}

/** No health left is a loss, even on the exit. */
function outcome({ health, player, room }: State): Outcome {
  if (health === 0) return 'lost'
  return sameCell(player.at, room.exit) ? 'won' : 'playing'
}

export function view({ room, health, player, enemies }: State): View {
  return {
    title: room.title,
    rows: room.rows,
    columns: room.columns,
    exit: room.exit,
    health,
    maxHealth: room.health,
    player,
    enemies: room.enemies.map(({ kind, damage, turnChance, route }, index) => ({
      ...itemAt(enemies, index),
      kind,
      damage,
      turnChance: route ? null : turnChance,
    })),
  }
}

export const rules: Rules<Room, State, Action, Event, View> = {
  version: 1,
  setupSchema: roomSchema,
  actionSchema,
  start,
  step: (state, action, dice) => ok(takeTurn(state, action, dice)),
  view,
  outcome,
}
