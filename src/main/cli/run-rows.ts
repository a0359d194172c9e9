import type { Result } from '../../base/result'
import { seedOfGame, type Batch, type GameProblem } from '../../shared/bots'
import type { MarkedProgram } from '../../shared/class-calls'
import {
  type GameChoice,
  countStars,
  type ProgramProblem,
  type Remark,
  type Verdict,
} from '../../shared/programs'

/** The `kind` of a file that never reached the sandbox. */
export const UNREADABLE = 'unreadable'

/** How a hand-in did, or sentences that say why it was not judged. */
export type Outcome = Result<MarkedProgram, string>

export interface Note {
  readonly line: number | null
  readonly column: number | null
  readonly message: string
}

/** A bot's also names its game. */
export interface Problem extends Note {
  readonly kind: string
  readonly game?: number
  readonly seed?: string
}

/** A line of `turnstone run --json`, but for its file and level. The optional keys are a bot's. */
export interface Mark extends Partial<GameChoice> {
  readonly passed: boolean
  readonly attempts: number
  readonly won: number
  readonly problem: Problem | null
  readonly stars: number
  readonly notes: readonly Note[]
  readonly played?: number
  readonly outcomes?: Batch['outcomes']
  readonly stopped?: Problem | null
}

export function markOf(outcome: Outcome): Mark {
  if (!outcome.ok) return unreadable(outcome.error)
  const marked = outcome.value
  return marked.type === 'batch'
    ? markOfBatch(marked.batch, marked.choice)
    : markOfVerdict(marked.verdict)
}

const noteOf = ({ line, column, message }: Remark): Note => ({ line, column, message })

const problemOf = (problem: ProgramProblem): Problem => ({ kind: problem.kind, ...noteOf(problem) })

function markOfVerdict({ passed, attempts, won, stars, problem, notes }: Verdict): Mark {
  return {
    ...{ passed, attempts, won },
    problem: problem && problemOf(problem),
    stars: countStars(stars),
    notes: notes.map(noteOf),
  }
}

function markOfBatch(batch: Batch, choice: GameChoice): Mark {
  const { games, won, outcomes, results, notes } = batch
  const located = (problem: GameProblem | null) =>
    problem && {
      ...problemOf(problem),
      game: problem.game,
      seed: seedOfGame(choice.seed, problem.game),
    }
  return {
    ...{ passed: won === games, attempts: games, won, problem: located(batch.problem) },
    ...{ stars: 0, notes: notes.map(noteOf), ...choice, played: results.length },
    outcomes: outcomes
      .map(({ kind, title, count }) => ({ kind, title, count }))
      .sort((a, b) => b.count - a.count),
    stopped: located(batch.stopped),
  }
}

function unreadable(message: string): Mark {
  const problem = { kind: UNREADABLE, line: null, column: null, message }
  return { passed: false, attempts: 0, won: 0, problem, stars: 0, notes: [] }
}
