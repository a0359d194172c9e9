import { Worker } from 'node:worker_threads'
import type { Query } from '../../games/kit/game'
import { QUERY_WORKER_FILE } from '../built-files'

export interface QueryJob {
  readonly game: string
  readonly name: string
  readonly input: unknown
  readonly states: readonly unknown[]
}

type Answer = ReturnType<Query['answer']>

/** Answers slow queries, each in a worker of its own, so that ending it both cancels it and frees its memory. */
export class SlowQueries {
  readonly #running = new Map<Worker, string | undefined>()

  /** A cancelled one gives `null`. */
  ask(job: QueryJob, ticket?: string): Promise<Answer | null> {
    const worker = new Worker(QUERY_WORKER_FILE, { workerData: job })
    this.#running.set(worker, ticket)
    return new Promise((resolve, reject) => {
      worker.once('message', resolve).once('error', reject)
      worker.once('exit', () => {
        this.#running.delete(worker)
        resolve(null)
      })
      // Closing the app should not wait for an answer that nobody will read.
      worker.unref()
    })
  }

  cancel(ticket: string): void {
    for (const [worker, own] of this.#running) if (own === ticket) void worker.terminate()
  }
}
