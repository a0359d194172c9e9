/** For one attempt. All but the watchdog are counts, and so are the same on every machine. */
export const LIMITS = {
  /** Statements and rounds of loops. A power of two, which is when the guest reports. */
  steps: 2 ** 19,
  commands: 5000,
  printedLines: 5000,
  /** QuickJS checks in every 10,000 jumps or calls. This bounds code that has no hooks: `eval`. */
  checkIns: 1000,
  megabytes: 64,
  stackBytes: 256 * 1024,
  /** Of processor time, for slow built-ins, which no count sees. */
  watchdogMs: 1200,
} as const

/**
 * For one game of a bot. A game is long, so `LIMITS.steps`, `checkIns` and `watchdogMs` hold for
 * each of its turns: a bot may think hard all through, and a runaway is still ended as quickly.
 */
export const BOT_LIMITS = {
  turns: 1000,
  questionsInATurn: 1000,
  steps: 2 ** 23,
  commands: 20_000,
  checkIns: 16_000,
  /** After this the watchdog is no longer put off by a turn. */
  gameMs: 10_000,
} as const

export type Limit =
  | 'steps'
  | 'commands'
  | 'commandsInAGame'
  | 'turns'
  | 'questions'
  | 'output'
  | 'memory'
  | 'stack'
  | 'time'

/** How much of an attempt the debugger is sent. */
export const TRACE = {
  /** Past this, only commands are steps. A bot's are shared out among its turns. */
  steps: 2000,
  printedLines: 200,
  /** Of a program that never ends. */
  runawaySteps: 200,
  runawayRounds: 4,
  runawayTurns: 100,
  answerLength: 60,
} as const

const TOO_LONG = 'The program went on for too long. Look for something that never ends.'

export const LIMIT_MESSAGES: Record<Limit, string> = {
  steps: TOO_LONG,
  commands: `The program gave over ${LIMITS.commands} commands without finishing.`,
  commandsInAGame: `The bot gave over ${BOT_LIMITS.commands} commands in one game, and it had not ended.`,
  turns: `The game was still going after ${BOT_LIMITS.turns} turns. Is the bot going round in circles?`,
  questions:
    'The bot keeps asking questions, and hardly moves. Every round of its loop needs an action.',
  output: `The program printed over ${LIMITS.printedLines} lines. Look for a loop that never ends.`,
  memory: `The program used up all ${LIMITS.megabytes} MB of its memory. Look for something that grows and grows.`,
  stack: 'A function keeps calling itself and never stops. Give it an `if` that ends it.',
  time: TOO_LONG,
}
