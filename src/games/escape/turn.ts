import type { Step } from '../kit/game'
import { neighbour, opposite, sameCell } from '../kit/grid'
import { itemAt } from '../../base/lists'
import type { Damage } from './room'
import { movePlayer } from './player-moves'
import {
  gatesHeldOpen,
  hasCrate,
  outcome,
  tileNow,
  type Action,
  type Event,
  type Piece,
  type State,
} from './state'
import { furnitureOf, placeOf } from './tiles'

/** A whole turn, given where the enemies end up. Only that counts, so pieces that swap cells do not meet. */
export function resolveTurn(
  before: State,
  action: Action,
  enemies: readonly Piece[],
): Step<State, Event> {
  const { room } = before
  const player = movePlayer(before, action)
  const events = movementEvents(before, player, enemies)
  const tile = tileNow(before, player.at)

  let { health, keys, used, crates } = before
  if (hasCrate(before, player.at)) {
    const { heading } = player
    const target = neighbour(player.at, heading)
    const fills = tileNow(before, target) === 'pit'
    crates = crates.filter((place) => place !== placeOf(room, player.at))
    if (fills) used = including(used, placeOf(room, target))
    else crates = including(crates, placeOf(room, target))
    // It is told in place of the step.
    events[0] = { type: fills ? 'filled' : 'pushed', heading }
  }

  const lose = (damage: Damage) => {
    const lost = damage === 'all' ? health : Math.min(damage, health)
    health -= lost
    return lost
  }
  for (let enemy = 0; enemy < enemies.length && health > 0; enemy++) {
    if (!sameCell(itemAt(enemies, enemy).at, player.at)) continue
    const { kind, damage } = itemAt(room.enemies, enemy)
    events.push({ type: 'hit', enemy, kind, damage: lose(damage) })
  }
  if (tile === 'spikes' && health > 0)
    events.push({ type: 'spiked', damage: lose(room.spikeDamage) })
  const hurt = before.hurt || health < before.health

  if (health > 0 && (tile === 'key' || tile === 'door' || tile === 'potion')) {
    used = including(used, placeOf(room, player.at))
    if (tile === 'potion') {
      const amount = Math.min(room.potionHealing, room.health - health)
      health += amount
      events.push({ type: 'drank', amount })
    } else {
      keys += tile === 'key' ? 1 : -1
      events.push({ type: tile === 'key' ? 'took-key' : 'unlocked' })
    }
  }

  const openGates = gatesHeldOpen(room, crates, player, enemies)
  const turns = before.turns + 1
  const state = { room, turns, health, hurt, keys, used, crates, openGates, player, enemies }
  if (openGates.length + before.openGates.length > 0) addGateEvents(events, before, state)
  const result = outcome(state)
  if (result !== 'playing')
    events.push({ type: result === 'lost' && health > 0 ? 'torch-out' : result })
  return { state, events }
}

const including = (places: readonly number[], place: number): number[] =>
  [...places, place].sort((a, b) => a - b)

/** Gates that move together are told of once. */
function addGateEvents(events: Event[], before: State, after: State): void {
  const gains = (from: State, to: State) => (gate: number) =>
    to.openGates.includes(gate) && !from.openGates.includes(gate)
  for (const { mark, gates } of furnitureOf(before.room).locks) {
    if (gates.some(gains(before, after))) events.push({ type: 'gate-opened', mark })
    if (gates.some(gains(after, before))) events.push({ type: 'gate-shut', mark })
  }
}

function movementEvents(before: State, player: Piece, enemies: readonly Piece[]): Event[] {
  const events: Event[] = []
  if (sameCell(before.player.at, player.at)) {
    const heading = opposite(player.heading)
    events.push({ type: 'player-bounced', heading })
    if (tileNow(before, neighbour(player.at, heading)) === 'door')
      events.push({ type: 'locked-out' })
  } else {
    events.push({ type: 'player-moved', heading: player.heading })
  }

  for (let enemy = 0; enemy < enemies.length; enemy++) {
    const { kind } = itemAt(before.room.enemies, enemy)
    const was = itemAt(before.enemies, enemy)
    const { at, heading, fallen, round } = itemAt(enemies, enemy)
    if (fallen && !was.fallen)
      events.push({ type: 'swallowed', enemy, kind, at: neighbour(was.at, heading) })
    const isTurned = Boolean(round?.backwards) !== Boolean(was.round?.backwards)
    // Where these two go can be read from the board, so it is no news.
    if (kind === 'hunter' || (kind === 'guard' && !isTurned)) continue
    if (sameCell(was.at, at))
      events.push({ type: 'enemy-bounced', enemy, kind, heading: opposite(heading) })
    else if (heading !== was.heading) events.push({ type: 'enemy-turned', enemy, kind, heading })
  }
  return events
}
