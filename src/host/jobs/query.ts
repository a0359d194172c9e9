import type { BestRate } from '../../games/kit/course'
import type { Proof } from '../../games/kit/editing'
import type { Query } from '../../games/kit/game'
import { fail, type Result } from '../../base/result'
import type { StartWorker } from '../ports'
import { causeOf } from '../../base/system-error'
import type { BestRateJob, ProofJob, QueryJob, SetupJob, SlowJob } from './query-worker'

/** Answers slow queries, each in a worker of its own, so that ending it both cancels it and frees its memory. */
export class SlowQueries {
  constructor(private readonly startWorker: StartWorker) {}

  /** A cancelled one gives `null`. */
  ask(job: QueryJob, signal?: AbortSignal): Promise<ReturnType<Query['answer']> | null> {
    return this.#work(job, signal)
  }

  prove(job: ProofJob, signal: AbortSignal): Promise<Proof | null> {
    return this.#work(job, signal)
  }

  makeSetup(job: SetupJob): Promise<unknown> {
    return this.#work(job)
  }

  async findBestRate(job: BestRateJob): Promise<Result<BestRate, string>> {
    try {
      return (await this.#work<Result<BestRate, string>>(job)) ?? fail('It was not worked out.')
    } catch (error) {
      return fail(`It could not be worked out: ${causeOf(error)}.`)
    }
  }

  async #work<Answer>(job: SlowJob, signal?: AbortSignal): Promise<Answer | null> {
    let stop = (): void => undefined
    try {
      return await new Promise((resolve, reject) => {
        const worker = this.startWorker('query', { message: resolve, error: reject })
        stop = () => worker.stop()
        signal?.addEventListener('abort', () => resolve(null))
        worker.post(job)
      })
    } finally {
      stop()
    }
  }
}
