import type { CodeLevel, Course, Miss } from '../../kit/course'
import { editing } from '../editing'
import { CLASSIC, roomSchema } from '../room'
import { compileRoom, roomFileSchema, type RoomFile } from '../room-file'
import { rules, type Action, type Event, type State, type View } from '../rules'
import { classicRoom, settingsSchema } from '../settings'
import { CLASSIC_LEVEL, ENDLESS_LEVELS, endlessTitle, PLAYED_LEVEL } from '../words/levels'
import { bestRate } from './best-rate'
import { COMMANDS } from './commands'
import { roomFor, type BotSetup } from './setup'

const TEACHING = {
  lesson: {
    text: 'A bot is a program that plays the game for you. Each move is a turn, and the enemies move too. A program that ends before its game has lost, so most bots are a loop: ask, then move. The dice differ in every game, so play 1,000 to see how good yours really is.',
    example:
      'while (isPlaying()) {\n  if (exitIs("right")) {\n    moveRight();\n  } else {\n    moveDown();\n  }\n}',
  },
  hints: [
    'Begin by walking straight to the exit. Then play 1,000 games, and watch one that was lost.',
    'Ask before you step: `isSafe("right")` is true only if no enemy can land there. Walking into a wall is a way to wait.',
    '`look()` has the whole room. Give each of the four directions a score, and `move()` in the best. The examples show how.',
  ],
  palette: [
    ...['moveRight', 'moveLeft', 'moveUp', 'moveDown', 'keepGoing'],
    ...['while', 'if', 'else if', 'else'],
    ...['isPlaying', 'isSafe("right")', 'canMove("right")', 'exitIs("right")'],
  ],
  loops: true,
  commands: COMMANDS.map(({ name }) => name),
}

function levelOf(id: string, title: string, idea: string, setup: BotSetup): CodeLevel<BotSetup> {
  const task = `Write a bot that reaches the exit alive. ${idea}`.trim()
  return { ...TEACHING, id, title, task, setups: [setup] }
}

function explainMiss(_: View, called: readonly string[], events: readonly Event[]): Miss {
  if (events.some(({ type }) => type === 'torch-out')) {
    const message = 'The torch went out before the bot reached the exit. It needs a shorter way.'
    return { kind: 'torch-out', title: 'Out of time', message }
  }
  if (!events.some(({ type }) => type === 'lost')) {
    const message =
      'The program ended before the game did. Add more moves, or put them in `while (isPlaying())`.'
    return { kind: 'unfinished', title: 'Ended too soon', message }
  }
  const blow = events.findLast((event) => event.type === 'hit' || event.type === 'spiked')
  const killer = blow?.type === 'hit' ? blow.kind : 'spikes'
  const advice = called.some((name) => ['isSafe', 'danger', 'look'].includes(name))
    ? 'Step back to see whether another move was safer.'
    : 'Ask `isSafe()` about a direction before you step that way.'
  const message = `The ${killer} took the last of your health. ${advice}`
  return { kind: 'killed', cause: killer, title: `Killed by the ${killer}`, message }
}

export const escapeBots: Course<BotSetup, State, Action, Event, View> = {
  id: 'escape',
  rules: { ...rules, start: (setup, dice) => rules.start(roomFor(setup, dice.seed), dice) },
  commands: COMMANDS,
  levels: [
    // Not the player's own settings, so that a seed is the same game everywhere.
    levelOf(
      CLASSIC_LEVEL,
      CLASSIC.title,
      'The monster and the bug roll dice.',
      classicRoom(settingsSchema.parse({})),
    ),
    ...ENDLESS_LEVELS.map(({ id, difficulty }) =>
      levelOf(id, endlessTitle(difficulty), 'Each seed is another room.', { difficulty }),
    ),
  ],
  levelFormat: {
    schema: roomFileSchema,
    compile: (file: RoomFile) => levelOf(file.id, file.title, file.idea, compileRoom(file)),
  },
  editing,
  bots: {
    classes: [],
    bestRate,
    levelOf(setup) {
      const room = roomSchema.safeParse(setup).data
      return room && levelOf(PLAYED_LEVEL, `As played: ${room.title}`, room.idea, room)
    },
  },
  explainMiss,
}
