import type { Step } from '../kit/game'
import { neighbour, opposite, sameCell } from '../kit/grid'
import { itemAt } from '../../base/lists'
import type { Damage } from './room'
import { outcome, tileNow, type Action, type Event, type Piece, type State } from './state'
import { placeOf } from './tiles'

/** A wall turns the player round, and so does a door without a key. */
export function movePlayer(state: State, action: Action): Piece {
  const { at } = state.player
  const heading = action === 'keep' ? state.player.heading : action
  const ahead = neighbour(at, heading)
  const tile = tileNow(state, ahead)
  const blocked = tile === 'wall' || (tile === 'door' && state.keys === 0)
  return blocked ? { at, heading: opposite(heading) } : { at: ahead, heading }
}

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

  let { health, keys, used } = before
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
    used = [...used, placeOf(room, player.at)].sort((a, b) => a - b)
    if (tile === 'potion') {
      const amount = Math.min(room.potionHealing, room.health - health)
      health += amount
      events.push({ type: 'drank', amount })
    } else {
      keys += tile === 'key' ? 1 : -1
      events.push({ type: tile === 'key' ? 'took-key' : 'unlocked' })
    }
  }

  const state = { room, turns: before.turns + 1, health, hurt, keys, used, player, enemies }
  const result = outcome(state)
  if (result !== 'playing')
    events.push({ type: result === 'lost' && health > 0 ? 'torch-out' : result })
  return { state, events }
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
    // Where these two go can be read from the board, so it is no news.
    if (kind === 'guard' || kind === 'hunter') continue
    const was = itemAt(before.enemies, enemy)
    const { at, heading } = itemAt(enemies, enemy)
    if (sameCell(was.at, at))
      events.push({ type: 'enemy-bounced', enemy, kind, heading: opposite(heading) })
    else if (heading !== was.heading) events.push({ type: 'enemy-turned', enemy, kind, heading })
  }
  return events
}
