import { opposite, sameCell, type Cell, type Heading, type Size } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { certainPiece, hasChance, headingAhead, nextPieces, rollsDice } from './enemy-moves'
import { movePlayer } from './player-moves'
import type { Damage, Enemy, EnemyKind, RoomLook } from './room'
import { starsOf, type Star } from './stars'
import { hasCrate, isShut, tileNow, type Piece, type State } from './state'
import { cellOf, furnitureOf, placeOf, tileAt, type Mark, type Tile } from './tiles'

export interface EnemyView extends Pick<Piece, 'at' | 'heading'> {
  /** Its index among the room's enemies, by which events name it. Those that fall leave the view. */
  readonly index: number
  readonly kind: EnemyKind
  readonly damage: Damage
  /** The chance that it redraws its heading each turn; `null` when it follows a route. */
  readonly turnChance: number | null
  /** Where it will try to go, when that is certain, and else its heading. `null` when it will stand. */
  readonly facing: Heading | null
  /** The cells of a guard's round. */
  readonly beat: readonly Cell[]
  /** The headings of its route, from the next one on. */
  readonly route: readonly Heading[]
}

/** Something on the floor. */
export interface Thing {
  readonly tile: Exclude<Tile, 'floor' | 'wall'> | 'crate'
  readonly at: Cell
  /** Of a plate or a gate. */
  readonly mark?: Mark
  /** Whether a plate is held down, or a gate is open. */
  readonly active?: boolean
}

export interface View extends Size {
  readonly title: string
  readonly idea: string
  readonly nudge: string
  readonly look: RoomLook
  readonly exit: Cell
  readonly health: number
  readonly maxHealth: number
  /** Whether any health has been lost, even if a potion gave it back. */
  readonly hurt: boolean
  readonly keys: number
  readonly player: Piece
  /** The cell on which each move would leave the player. */
  readonly landings: Readonly<Record<Heading, Cell>>
  readonly enemies: readonly EnemyView[]
  /** The room's map as it was built, or nothing for a bare room. */
  readonly tiles: readonly string[]
  /** What still lies on the floor. Crates come last, since they may stand on other things. */
  readonly things: readonly Thing[]
  /** The pits that crates have filled, which are now floor. */
  readonly filledPits: readonly Cell[]
  readonly spikeDamage: number
  readonly potionHealing: number
  readonly torch: { readonly left: number; readonly whole: number } | null
  readonly par: number | null
  readonly stars: readonly Star[]
  readonly hasChance: boolean
  /** The exact chance that an enemy ends the coming turn on a cell, where there is any. */
  readonly danger: readonly { readonly at: Cell; readonly chance: number }[]
}

export function view(state: State): View {
  const { room } = state
  const { torch } = room
  // Spelt out, since spreading is slow and a batch of bots asks for thousands of views a second.
  return {
    title: room.title,
    idea: room.idea,
    nudge: room.nudge,
    look: room.look,
    rows: room.rows,
    columns: room.columns,
    exit: room.exit,
    tiles: room.tiles,
    spikeDamage: room.spikeDamage,
    potionHealing: room.potionHealing,
    par: room.par,
    health: state.health,
    hurt: state.hurt,
    keys: state.keys,
    player: state.player,
    landings: {
      north: movePlayer(state, 'north').at,
      east: movePlayer(state, 'east').at,
      south: movePlayer(state, 'south').at,
      west: movePlayer(state, 'west').at,
    },
    maxHealth: room.health,
    enemies: room.enemies
      .map((enemy, index) => enemyView(enemy, index, state))
      .filter(({ index }) => !itemAt(state.enemies, index).fallen),
    things: thingsOf(state),
    filledPits: state.used
      .map((place) => cellOf(room, place))
      .filter((cell) => tileAt(room, cell) === 'pit'),
    torch: torch === null ? null : { left: torch - state.turns, whole: torch },
    stars: starsOf(state),
    hasChance: hasChance(room),
    danger: dangerOf(state),
  }
}

function thingsOf(state: State): Thing[] {
  const { room, player, enemies, crates } = state
  const isHeld = (cell: Cell) =>
    hasCrate(state, cell) || [player, ...enemies].some(({ at }) => sameCell(at, cell))
  const tiles = room.tiles.flatMap((_, row) =>
    range(room.columns).flatMap((column): Thing | [] => {
      const at = [row, column] as const
      const tile = tileNow(state, at)
      if (tile === 'floor' || tile === 'wall') return []
      const mark = furnitureOf(room).marks.get(placeOf(room, at))
      if (!mark) return { tile, at }
      return { tile, at, mark, active: tile === 'gate' ? !isShut(state, at) : isHeld(at) }
    }),
  )
  return [...tiles, ...crates.map((place): Thing => ({ tile: 'crate', at: cellOf(room, place) }))]
}

function enemyView(enemy: Enemy, index: number, state: State): EnemyView {
  const { kind, damage, turnChance, route } = enemy
  const piece = itemAt(state.enemies, index)
  const { at, heading } = piece
  if (rollsDice(enemy))
    return { index, at, heading, kind, damage, beat: [], route: [], turnChance, facing: heading }

  const next = certainPiece(enemy, piece, state)
  const blocked = kind === 'hunter' ? null : opposite(next.heading)
  return {
    ...{ index, at, heading, kind, damage },
    beat: kind === 'guard' ? beatOf(enemy, piece, state) : [],
    route: route?.map((_, ahead) => headingAhead(route, piece, state.turns, ahead)) ?? [],
    turnChance: route ? null : turnChance,
    facing: sameCell(next.at, at) ? blocked : next.heading,
  }
}

/** Where a guard will be on each coming turn, if nothing else moves. There and back may take two rounds. */
function beatOf(guard: Enemy, piece: Piece, state: State): Cell[] {
  const rounds = furnitureOf(state.room).any ? 2 : 1
  let walker = piece
  return range(rounds * (guard.route?.length ?? 0)).map(
    (ahead) => (walker = certainPiece(guard, walker, { ...state, turns: state.turns + ahead })).at,
  )
}

export function dangerOf(state: State): View['danger'] {
  const { room } = state
  const cells = new Map<number, { at: Cell; chance: number }>()
  for (const [index, enemy] of room.enemies.entries()) {
    const moves = nextPieces(enemy, itemAt(state.enemies, index), state)
    if (itemAt(moves, 0).value.fallen) continue
    for (const place of new Set(moves.map(({ value }) => placeOf(room, value.at)))) {
      // One enemy's ways to a cell exclude each other, while enemies roll independently.
      const ways = moves.filter(({ value }) => placeOf(room, value.at) === place)
      const chance = ways.reduce((sum, way) => sum + way.chance, 0)
      const others = cells.get(place)?.chance ?? 0
      cells.set(place, { at: itemAt(ways, 0).value.at, chance: 1 - (1 - others) * (1 - chance) })
    }
  }
  return [...cells.values()]
}
