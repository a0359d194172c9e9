/** The limits of one attempt. All are counts, and so are the same on every machine. */
export const LIMITS = {
  /** Statements and rounds of loops. */
  steps: 5_000_000,
  commands: 5000,
  printedLines: 5000,
  megabytes: 64,
} as const

/**
 * The limits of one game of a bot. A game is long, so `LIMITS.steps` and the time hold for each of its
 * turns: a bot may think hard all through, and a runaway is still ended as quickly.
 */
export const BOT_LIMITS = {
  turns: 1000,
  questionsInATurn: 1000,
  commands: 20_000,
  /** A whole game has the time of this many turns. */
  turnsOfTime: 10,
} as const

/** Time bounds what steps do not show, such as a slow built-in. It is told by an engine's meter. */
export const TIME_LIMIT_SECONDS = { usual: 1.2, least: 0.5, most: 600 } as const

/** About what an engine gets through in a second. `bench/programs.bench.ts` compares it with a clock. */
export const WORK_IN_A_SECOND = 250e6

/** What one run of a script may spend: in all or, for a bot, in each turn. */
export interface Allowance {
  readonly isBot: boolean
  readonly steps: number
  /** In the units of `scripts/add-meter.js`. */
  readonly work: number
}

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
  | 'timeInAGame'

/** How much of an attempt the debugger is sent. */
export const TRACE = {
  /** Past this, only commands are steps. A bot's are shared out among its turns. */
  steps: 2000,
  printedLines: 200,
  /** Showing variables is not the program's work, so a trace gets this many times its time. */
  timeFactor: 5,
  /** A program that ran out of time gets only this share, since it must not take that time twice. */
  runawayTimeFactor: 0.1,
  /** A program that passed a limit is traced for only this many steps, rounds and turns. */
  runawaySteps: 200,
  runawayRounds: 4,
  runawayTurns: 100,
  answerLength: 60,
} as const
