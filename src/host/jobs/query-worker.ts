import { findCourse, findGame } from '../../games/registry'
import { library } from '../library'
import type { Serve } from '../ports'

export interface QueryJob {
  readonly game: string
  readonly name: string
  readonly input: unknown
  readonly states: readonly unknown[]
}

export interface BestRateJob {
  readonly course: string
  readonly setup: unknown
}

/** Makes the setup of a generated level. */
export interface SetupJob {
  readonly game: string
  readonly level: string
  readonly settings: object
  readonly seed: string
}

/** Proves a level that is being drawn. */
export interface ProofJob {
  readonly course: string
  readonly draft: unknown
}

export type SlowJob = QueryJob | ProofJob | BestRateJob | SetupJob

/** The worker for slow queries. */
export const serveQueries: Serve = (post) => (message) => post(answer(message as SlowJob))

function answer(job: SlowJob): unknown {
  if ('draft' in job) return findCourse(job.course)?.editing?.prove(job.draft)
  if ('course' in job) return findCourse(job.course)?.bots?.bestRate?.(job.setup)
  const game = findGame(job.game)
  if ('name' in job) return game?.queries[job.name]?.answer(job.input, job.states)
  return game && library.findLevel(game, job.level)?.setup(job.settings, job.seed)
}
