import { action, isPlaying, question, readName, type Names } from '../../kit/commands'
import type { Command } from '../../kit/course'
import { distance, neighbour, sameCell, type Heading } from '../../kit/grid'
import { ok } from '../../../base/result'
import { movePlayer } from '../player-moves'
import { tileNow, type Action, type State } from '../state'
import { dangerOf, view } from '../view'
import { sightOf } from '../words/sight'

const DIRECTIONS: Names<Heading> = {
  noun: 'a direction',
  values: [
    ['north', 'up', 'north'],
    ['south', 'down', 'south'],
    ['west', 'left', 'west'],
    ['east', 'right', 'east'],
  ],
}

function aboutDirection(
  name: string,
  help: string,
  answer: (state: State, heading: Heading) => unknown,
): Command<State, Action> {
  return {
    ...{ name, kind: 'question', help, parameters: 1 },
    ask(state, values) {
      const heading = readName(DIRECTIONS, values)
      return heading.ok ? ok(answer(state, heading.value)) : heading
    },
  }
}

/** A bot asks about several directions in one turn. */
const dangers = new WeakMap<State, ReturnType<typeof dangerOf>>()

function dangerAfter(state: State, heading: Heading): number {
  const { at } = movePlayer(state, heading)
  const danger = dangers.get(state) ?? dangerOf(state)
  dangers.set(state, danger)
  return danger.find((cell) => sameCell(cell.at, at))?.chance ?? 0
}

function isTowardsExit({ player, room: { exit } }: State, heading: Heading): boolean {
  return distance(neighbour(player.at, heading), exit) < distance(player.at, exit)
}

const WALL = 'A wall turns you round on the spot.'

export const COMMANDS: readonly Command<State, Action>[] = [
  action('moveRight', `Steps one cell to the right. ${WALL}`, 'east'),
  action('moveLeft', `Steps one cell to the left. ${WALL}`, 'west'),
  action('moveUp', `Steps one cell up. ${WALL}`, 'north'),
  action('moveDown', `Steps one cell down. ${WALL}`, 'south'),
  action('keepGoing', 'Steps one cell the way that you are facing. It is not a wait.', 'keep'),
  {
    name: 'move',
    kind: 'action',
    help: 'Steps one cell in the direction that you give it: "up", "down", "left" or "right".',
    parameters: 1,
    act: (_, values) => readName(DIRECTIONS, values),
  },
  isPlaying,
  aboutDirection(
    'canMove',
    'Asks: would a step in that direction move you, even by pushing a crate? True or false.',
    (state, heading) => !sameCell(movePlayer(state, heading).at, state.player.at),
  ),
  aboutDirection(
    'isSafe',
    'Asks: is a step in that direction sure to meet no enemy and no spikes? True or false.',
    (state, heading) =>
      dangerAfter(state, heading) === 0 &&
      tileNow(state, movePlayer(state, heading).at) !== 'spikes',
  ),
  aboutDirection(
    'exitIs',
    'Asks: does the exit lie in that direction, as the crow flies? True or false.',
    isTowardsExit,
  ),
  aboutDirection(
    'danger',
    'Asks: how likely is a step in that direction to meet an enemy? From 0 (never) to 1 (surely).',
    dangerAfter,
  ),
  question('myHealth', 'Asks: how much health is left? A number.', ({ health }: State) => health),
  question(
    'look',
    'Answers with all that a player can see: player, exit, health, enemies, tiles, danger and more.',
    (state: State) => sightOf(view(state)),
  ),
]
