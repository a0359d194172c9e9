import type { Command } from '../kit/course'
import { neighbour } from '../kit/grid'
import { ok } from '../kit/result'
import { hasDefender, SHOT_CELLS } from './pitch'
import type { Action, KickOff, State, Third } from './rules'

type StrikerCommand = Command<State, Action>

function action(name: string, does: Action, help: string): StrikerCommand {
  return { name, kind: 'action', help, parameters: 0, act: () => ok(does) }
}

function question(name: string, ask: (field: KickOff) => boolean, help: string): StrikerCommand {
  return { name, kind: 'question', help, parameters: 0, ask: ({ field }) => ok(ask(field)) }
}

const look = (name: string, third: Third, where: string) =>
  question(
    name,
    (field) => field.kind === 'penalty' && field.keeper === third,
    `Asks: is the goalkeeper ${where}? The answer is true or false.`,
  )

export const COMMANDS: Record<KickOff['kind'], readonly StrikerCommand[]> = {
  pitch: [
    action('moveRight', 'east', 'Runs one cell to the right, with the ball.'),
    action('moveLeft', 'west', 'Runs one cell to the left, with the ball.'),
    action('moveUp', 'north', 'Runs one cell up, with the ball.'),
    action('moveDown', 'south', 'Runs one cell down, with the ball.'),
    action(
      'shootBall',
      'shoot',
      `Kicks the ball ${SHOT_CELLS} cells to the right. You get one shot.`,
    ),
    action('wait', 'wait', 'Stands still for one tick, while the defenders keep running.'),
    question(
      'inFront',
      (field) => field.kind === 'pitch' && hasDefender(field, neighbour(field.striker, 'east')),
      'Asks: is a defender in the next cell to the right? The answer is true or false.',
    ),
  ],
  penalty: [
    look('lookLeft', 'left', 'on the left'),
    look('lookMiddle', 'middle', 'in the middle'),
    look('lookRight', 'right', 'on the right'),
    action('shootLeft', 'left', 'Shoots at the left of the goal.'),
    action('shootMiddle', 'middle', 'Shoots at the middle of the goal.'),
    action('shootRight', 'right', 'Shoots at the right of the goal.'),
  ],
}
