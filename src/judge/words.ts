import { counted } from '../base/words'
import type { Ending } from '../shared/bots'
import { BOT_LIMITS, LIMITS, type Limit } from './limits'

/** The ways to fail that every game has. A game words its own in `Course.explainMiss`. */
export const ENDINGS = {
  cannotStart: { kind: 'syntax', title: 'Cannot start' },
  error: { kind: 'runtime', title: 'Error' },
  limit: { kind: 'limit', title: 'Stopped' },
  refused: { kind: 'rule', cause: 'game', title: 'Not allowed' },
  notOnThisLevel: { kind: 'rule', cause: 'level', title: 'Not on this level' },
} as const satisfies Record<string, Ending>

export const NO_LOOPS = 'This level is played without loops. Write out each command instead.'

export const ONLY_COMMANDS =
  'A prediction has no loops, questions or functions of its own. Give each command that the program plays, in order.'

/** Each is true of any program that passes its limit, even one that would have ended. */
const PASSED: Record<Limit, () => string> = {
  steps: () => `The program passed its limit of ${counted(LIMITS.steps, 'step')}.`,
  commands: () => `The program passed its limit of ${counted(LIMITS.commands, 'command')}.`,
  commandsInAGame: () =>
    `The bot passed its limit of ${counted(BOT_LIMITS.commands, 'command')} in one game.`,
  turns: () =>
    `The game was still going after ${counted(BOT_LIMITS.turns, 'turn')}, which is the limit. Is the bot going round in circles?`,
  questions: () =>
    `The bot keeps asking questions: over ${BOT_LIMITS.questionsInATurn.toLocaleString('en')} in one turn, which is the limit. Each round of its loop needs an action.`,
  output: () =>
    `The program printed over ${counted(LIMITS.printedLines, 'line')}, which is the limit.`,
  memory: () =>
    `The program used up all ${LIMITS.megabytes} MB of its memory. Look for something that grows and grows.`,
  stack: () =>
    'The program passed its limit of calls inside one another, which is a few thousand. If a function keeps calling itself, give it an `if` that ends it sooner.',
  time: () => 'The program ran out of time.',
  timeInAGame: () => 'The bot ran out of time for the whole game. It must think less in each turn.',
}

/** Where a program was when it passed a limit. */
export type Whereabouts = 'on a line' | 'in a loop' | 'in an endless loop'

export function describeLimit(limit: Limit, where: Whereabouts): string {
  const passed = PASSED[limit]()
  if (!['steps', 'commands', 'output', 'time'].includes(limit)) return passed
  switch (where) {
    case 'on a line':
      return limit === 'time' ? `${passed} It was still busy with this line.` : passed
    case 'in a loop':
      return `${passed} This loop was still going round. Does it go round more often than you meant?`
    case 'in an endless loop':
      return limit === 'time'
        ? `${passed} Nothing in this loop changes the answer to its question.`
        : `This loop never ends, since nothing in it changes the answer to its question. ${passed}`
  }
}

/** `call` is a first command to try, such as `moveRight()`. */
export const describeEmptyProgram = (call: string): string =>
  `The program is empty. To begin, click a command, or type one such as \`${call};\`.`

export const describeIdleLoop = (line: number): string =>
  `The loop on line ${line} did not go round even once.`

export const TOO_MUCH = 'What is between these round brackets is too much for a command to take.'
export const NOT_POSSIBLE = 'That cannot be done here.'
export const MORE_OUTPUT = '… and more, which is not shown.'
