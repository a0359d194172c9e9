import { HEADINGS, neighbour, sameCell, type Cell, type Heading } from '../../kit/grid'
import { range } from '../../../base/lists'
import { asEnemiesFindIt } from '../player-moves'
import type { Room } from '../room'
import { certainMoves, PositionKeys } from '../solver/positions'
import { outcome, start, tileNow, type State } from '../state'
import { cellOf, placeOf, type Tile } from '../tiles'
import { resolveTurn } from '../turn'

/**
 * A way to play without a plan: follow the maze to a key and then to the exit, and bounce off a wall
 * when the next step is unsafe.
 */
export interface Habit {
  /** A step is safe if there is a way to stay unharmed for this many turns. */
  readonly lookAhead: number
  /** How many turns it spends near the start before it sets off. */
  readonly waits: number
}

export const HABITS: readonly Habit[] = [
  ...[1, 2, 3].map((lookAhead) => ({ lookAhead, waits: 0 })),
  ...[1, 2, 3, 4, 5, 6].map((waits) => ({ lookAhead: 1, waits })),
]

/** The room must have no chance in it. */
export function habitWins(room: Room, { lookAhead, waits }: Habit): boolean {
  const keys = new PositionKeys()
  const visited = new Set<number>()
  let state = start(room)
  let maze = { used: state.used, stepsFrom: stepsToGoal(state) }
  while (outcome(state) === 'playing') {
    const isWaiting = state.turns < waits
    if (!isWaiting) {
      // It has no memory, so from a position that it has been in before it goes round for ever.
      const key = keys.of(state)
      if (visited.has(key)) return false
      visited.add(key)
    }
    if (maze.used !== state.used) maze = { used: state.used, stepsFrom: stepsToGoal(state) }
    const { stepsFrom } = maze
    const cost = ({ player }: State) =>
      isWaiting ? Number(!sameCell(player.at, room.player)) : stepsFrom(player.at)
    const choices = HEADINGS.map((heading) => after(state, heading)).sort(
      (a, b) => cost(a) - cost(b),
    )
    const [next] = range(lookAhead)
      .reverse()
      .flatMap((turns) => choices.find((choice) => survives(choice, turns)) ?? [])
    if (!next) return false
    state = next
  }
  return outcome(state) === 'won'
}

export const anyHabitWins = (room: Room): boolean => HABITS.some((habit) => habitWins(room, habit))

const after = (state: State, heading: Heading): State =>
  resolveTurn(state, heading, certainMoves(asEnemiesFindIt(state, heading))).state

/** Whether no enemy has caught the player, and none need for so many turns more. */
function survives(state: State, turns: number): boolean {
  const result = outcome(state)
  if (result !== 'playing') return result === 'won'
  if (state.enemies.some(({ at }) => sameCell(at, state.player.at))) return false
  return turns === 0 || HEADINGS.some((heading) => survives(after(state, heading), turns - 1))
}

/**
 * Measures the maze towards the exit or, while a door bars that, the nearest key. It walks round pits
 * if it can, and hopes that crates and gates will give way.
 */
function stepsToGoal(state: State): (cell: Cell) => number {
  const { room, player } = state
  const keys = range(room.rows * room.columns)
    .map((place) => cellOf(room, place))
    .filter((cell) => tileNow(state, cell) === 'key')
  const locked: Tile[] = state.keys > 0 ? [] : ['door']
  for (const barred of [[...locked, 'pit'], locked] as Tile[][]) {
    for (const goals of [[room.exit], keys]) {
      const steps = spread(state, goals, ['wall', ...barred])
      if (steps.has(placeOf(room, player.at))) return (cell) => steps.get(placeOf(room, cell)) ?? 0
    }
  }
  return () => 0
}

function spread(
  state: State,
  goals: readonly Cell[],
  barred: readonly Tile[],
): Map<number, number> {
  const { room } = state
  const steps = new Map(goals.map((goal) => [placeOf(room, goal), 0]))
  for (const [place, count] of steps) {
    for (const heading of HEADINGS) {
      const next = neighbour(cellOf(room, place), heading)
      if (barred.includes(tileNow(state, next)) || steps.has(placeOf(room, next))) continue
      steps.set(placeOf(room, next), count + 1)
    }
  }
  return steps
}
