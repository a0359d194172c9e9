import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { BestRate } from '../../games/kit/course'
import { fail, type Result } from '../../games/kit/result'
import { QUERY_WORKER_FILE } from '../built-files'
import { causeOf } from '../system-error'

export interface BestRateJob {
  readonly course: string
  readonly setup: unknown
}

/** In a worker, so that a batch can be played meanwhile. */
export async function findBestRate(job: BestRateJob): Promise<Result<BestRate, string>> {
  try {
    const worker = new Worker(QUERY_WORKER_FILE, { workerData: job })
    const [best] = (await once(worker, 'message')) as [Result<BestRate, string>]
    return best
  } catch (error) {
    return fail(`It could not be worked out: ${causeOf(error)}.`)
  }
}
