import type { Worker } from 'node:worker_threads'
import type { Batch } from '../../shared/bots'
import type { Remark, Verdict } from '../../shared/programs'
import type { BatchJob, Job } from './judge'
import { startWorker } from './start-worker'
import { Tally, type GameResult } from './tally'
import type { Answer, Order, WorkerMessage } from './worker'

type OnGames = (games: readonly GameResult[]) => void

/** Checks programs in a worker, which starts when first needed. An idle one never keeps the process alive. */
export class Sandbox {
  #worker: Worker | undefined
  #queue: Promise<unknown> = Promise.resolve()
  /** The level that the worker holds, since hundreds of setups are slow to send. */
  #level: Job['level'] | undefined

  /** `seconds` is the time for a kick-off or a bot's turn, if it is not the usual. */
  constructor(private readonly seconds?: number) {}

  /** Loads the engine while the learner is still reading. */
  start(): void {
    this.#liveWorker()
  }

  /** A cancelled check gives `null`. */
  check(job: Job, signal?: AbortSignal): Promise<Verdict | null> {
    return this.#enqueue<Verdict>(job, signal)
  }

  /** A cancelled batch gives `null`. */
  async playGames(
    job: BatchJob,
    onprogress: (played: number, won: number) => void,
    signal?: AbortSignal,
  ): Promise<Batch | null> {
    const tally = new Tally(job.games)
    const notes = await this.#enqueue<readonly Remark[]>(job, signal, (games) => {
      for (const game of games) tally.add(game)
      onprogress(tally.played, tally.won)
    })
    return notes && tally.batch(notes)
  }

  /** Jobs take turns. */
  #enqueue<Value extends Answer>(
    job: Job | BatchJob,
    signal?: AbortSignal,
    ongames?: OnGames,
  ): Promise<Value | null> {
    const end = this.#queue.then(() => (signal?.aborted ? null : this.#run(job, signal, ongames)))
    this.#queue = end.catch(() => null)
    return end as Promise<Value | null>
  }

  #run(job: Job | BatchJob, signal?: AbortSignal, ongames?: OnGames): Promise<Answer | null> {
    const worker = this.#liveWorker()
    return new Promise((resolve, reject) => {
      const release = () => {
        worker.off('message', hear).off('error', fault).unref()
        signal?.removeEventListener('abort', abandon)
      }
      const abandon = () => {
        release()
        void this.#discard(worker)
        resolve(null)
      }
      const fault = (error: Error) => {
        release()
        reject(error)
      }
      const hear = (message: WorkerMessage) => {
        if (message.type === 'played') return ongames?.(message.games)
        release()
        resolve(message.answer)
      }

      signal?.addEventListener('abort', abandon)
      const level = job.level === this.#level ? undefined : job.level
      const order: Order = { ...job, level, seconds: this.seconds }
      this.#level = job.level
      worker.on('message', hear).on('error', fault).ref()
      worker.postMessage(order)
    })
  }

  #liveWorker(): Worker {
    if (this.#worker) return this.#worker
    const worker = startWorker()
    // A job that is under way reports the error. Either way the next job gets a new worker.
    worker.on('error', () => void this.#discard(worker))
    return (this.#worker = worker)
  }

  async #discard(worker: Worker): Promise<void> {
    if (this.#worker !== worker) return
    this.#worker = undefined
    this.#level = undefined
    await worker.terminate()
  }
}
