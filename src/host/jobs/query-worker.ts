import { findCourse, findGame } from '../../games/registry'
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

/** The worker for slow queries. */
export const serveQueries: Serve = (post) => (message) => {
  const job = message as QueryJob | BestRateJob
  post(
    'course' in job
      ? findCourse(job.course)?.bots?.bestRate?.(job.setup)
      : findGame(job.game)?.queries[job.name]?.answer(job.input, job.states),
  )
}
