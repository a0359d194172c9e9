import type { RecordedRules } from '../kit/game'
import { itemAt } from '../../base/lists'
import { ok } from '../../base/result'
import { rollPiece } from './enemy-moves'
import { asEnemiesFindIt } from './player-moves'
import { roomSchema, type Room } from './room'
import {
  actionSchema,
  outcome,
  start,
  type Action,
  type Event,
  type Piece,
  type State,
} from './state'
import { resolveTurn } from './turn'
import { view, type View } from './view'

export type { Action, Event, Piece, State } from './state'
export type { EnemyView, Thing, View } from './view'

export const rules: RecordedRules<Room, State, Action, Event, View> = {
  // Version 2 added crates, pits, plates and gates, and a room's nudge and look.
  version: 2,
  setupSchema: roomSchema,
  actionSchema,
  start,
  step(state, action, dice) {
    // Not `map`, whose lists change their inner kind once V8 has compiled it, which undoes the rest.
    const enemies: Piece[] = []
    const found = asEnemiesFindIt(state, action)
    for (const enemy of state.room.enemies)
      enemies.push(rollPiece(enemy, itemAt(state.enemies, enemies.length), found, dice))
    return ok(resolveTurn(state, action, enemies))
  },
  view,
  outcome,
}
