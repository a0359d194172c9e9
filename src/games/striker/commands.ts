import { action, question } from '../kit/commands'
import type { Command } from '../kit/course'
import { neighbour, type Heading } from '../kit/grid'
import { fail, ok, type Result } from '../../base/result'
import { hasDefender, markerOf, PASS_COLUMNS, shoot, SHOT_CELLS, type Pitch } from './pitch'
import type { Action, KickOff, State, Third } from './rules'
import { findPlayer } from './shirts'

type StrikerCommand = Command<State, Action>

const look = (name: string, third: Third, where: string) =>
  question<State>(
    name,
    `Asks: is the goalkeeper ${where}? The answer is true or false.`,
    ({ field }) => field.kind === 'penalty' && field.keeper === third,
  )

const sense = (name: string, heading: Heading, where: string) =>
  question<State>(
    name,
    `Asks: is a defender in the next cell ${where}? The answer is true or false.`,
    ({ field }) => field.kind === 'pitch' && hasDefender(field, neighbour(field.striker, heading)),
  )

const goalIs = (name: string, where: string, isThere: (goal: number, row: number) => boolean) =>
  question<State>(
    name,
    `Asks: is the whole goal ${where} than you? The answer is true or false.`,
    ({ field }) =>
      field.kind === 'pitch' && field.goalRows.every((goal) => isThere(goal, field.striker[0])),
  )

const inOpenPlay =
  <Value>(run: (pitch: Pitch, values: readonly unknown[]) => Result<Value, string>) =>
  ({ field }: State, values: readonly unknown[]): Result<Value, string> =>
    field.kind === 'pitch' ? run(field, values) : fail('A penalty has no team-mates.')

const passTo: StrikerCommand = {
  name: 'passTo',
  kind: 'action',
  help: `Passes to the team-mate with this shirt number, up to ${PASS_COLUMNS} columns away. You then play as them.`,
  parameters: 1,
  act: inOpenPlay((pitch, values) => {
    const player = findPlayer(pitch, 'passTo', values)
    if (!player.ok) return player
    const { shirt } = player.value
    return shirt === pitch.shirt
      ? fail(`Number ${shirt} has the ball already. Pass to someone else.`)
      : ok({ pass: shirt })
  }),
}

const isMarked: StrikerCommand = {
  name: 'isMarked',
  kind: 'question',
  help: 'Asks: is a defender next to the team-mate with this shirt number? The answer is true or false.',
  parameters: 1,
  ask: inOpenPlay((pitch, values) => {
    const player = findPlayer(pitch, 'isMarked', values)
    return player.ok ? ok(markerOf(pitch, player.value) !== undefined) : player
  }),
}

/** What every level of each kind has. */
export const COMMANDS: Record<KickOff['kind'], readonly StrikerCommand[]> = {
  pitch: [
    action('moveRight', 'Runs one cell to the right, with the ball.', 'east'),
    action('moveLeft', 'Runs one cell to the left, with the ball.', 'west'),
    action('moveUp', 'Runs one cell up, with the ball.', 'north'),
    action('moveDown', 'Runs one cell down, with the ball.', 'south'),
    action(
      'shootBall',
      `Kicks the ball ${SHOT_CELLS} cells to the right. You get one shot.`,
      'shoot',
    ),
    action('wait', 'Stands still for one tick, while the defenders keep running.', 'wait'),
    sense('inFront', 'east', 'to the right'),
  ],
  penalty: [
    look('lookLeft', 'left', 'on the left'),
    look('lookMiddle', 'middle', 'in the middle'),
    look('lookRight', 'right', 'on the right'),
    action('shootLeft', 'Shoots at the left of the goal.', 'left'),
    action('shootMiddle', 'Shoots at the middle of the goal.', 'middle'),
    action('shootRight', 'Shoots at the right of the goal.', 'right'),
  ],
}

/** What a level on a pitch has only if it asks for it. */
export const EXTRA_COMMANDS: readonly StrikerCommand[] = [
  question<State>(
    'keeperAhead',
    'Asks: is the goalkeeper in your row? The answer is true or false.',
    ({ field }) => field.kind === 'pitch' && field.keeper?.at[0] === field.striker[0],
  ),
  sense('isAbove', 'north', 'up'),
  sense('isBelow', 'south', 'down'),
  passTo,
  isMarked,
  question<State>(
    'teamMates',
    'Asks: who else is in your team? The answer is an array of shirt numbers, from left to right.',
    ({ field }) => (field.kind === 'pitch' ? field.mates.map(({ shirt }) => shirt) : []),
  ),
  question<State>(
    'canShoot',
    'Asks: can you score from here, just now? The answer is true or false.',
    ({ field }) => field.kind === 'pitch' && shoot(field, field.striker).result === 'goal',
  ),
  goalIs('goalIsAbove', 'higher up', (goal, row) => goal < row),
  goalIs('goalIsBelow', 'lower down', (goal, row) => goal > row),
]
