/** For one attempt. These are counts, and so are the same on every machine. */
export const LIMITS = {
  /** Statements and rounds of loops. A power of two, which is when the guest reports. */
  steps: 2 ** 19,
  commands: 5000,
  printedLines: 5000,
  /** QuickJS checks in every 10,000 jumps or calls. This bounds code that has no hooks: `eval`. */
  checkIns: 1000,
  megabytes: 64,
  stackBytes: 256 * 1024,
} as const

/**
 * For one game of a bot. A game is long, so `LIMITS.steps`, `checkIns` and `attemptMs` hold for
 * each of its turns: a bot may think hard all through, and a runaway is still ended as quickly.
 */
export const BOT_LIMITS = {
  turns: 1000,
  questionsInATurn: 1000,
  steps: 2 ** 23,
  commands: 20_000,
  checkIns: 16_000,
} as const

/** Processor time, for what no count sees, such as a loop over a slow built-in. */
export interface TimeLimits {
  readonly attemptMs: number
  /** After this a bot's turns no longer put the watchdog off. */
  readonly gameMs: number
  /** For reading a program, or tracing a run that has ended once, which take a small part of it. */
  readonly sureToEndMs: number
}

export const TIME_LIMIT_SECONDS = { usual: 1.2, least: 0.5, most: 600 } as const

export const timeLimits = (seconds: number = TIME_LIMIT_SECONDS.usual): TimeLimits => ({
  attemptMs: seconds * 1000,
  gameMs: seconds * 9000,
  sureToEndMs: Math.max(20_000, seconds * 16_000),
})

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
