import { parentPort, workerData } from 'node:worker_threads'
import { findCourse, findGame } from '../../games/registry'
import type { BestRateJob } from './best-rate'
import type { QueryJob } from './index'

const job = workerData as QueryJob | BestRateJob
parentPort?.postMessage(
  'course' in job
    ? findCourse(job.course)?.bots?.bestRate?.(job.setup)
    : findGame(job.game)?.queries[job.name]?.answer(job.input, job.states),
)
