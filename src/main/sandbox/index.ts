import type { Worker } from 'node:worker_threads'
import { fail, ok, type Result } from '../../games/kit/result'
import type { Batch } from '../../shared/bots'
import type { ProgramProblem, Remark, Verdict } from '../../shared/programs'
import type { BatchJob, Job } from './judge'
import { LIMIT_MESSAGES, timeLimits } from './limits'
import { startWorker } from './start-worker'
import { Tally, type GameResult } from './tally'
import { unfinishedVerdict } from './unfinished-verdict'
import { Watchdog } from './watchdog'
import type { Answer, Order, WorkerMessage } from './worker'

const PROGRESS_MS = 100

/** A failure is the watchdog's, and `null` means cancelled. */
type End<Value> = Result<Value, ProgramProblem> | null
type OnGames = (games: readonly GameResult[]) => void

/** Checks programs in a worker, which starts when first needed and never keeps the process alive. */
export class Sandbox {
  #worker: Worker | undefined
  #queue: Promise<unknown> = Promise.resolve()
  /** The level that the worker holds, since hundreds of setups are slow to send. */
  #level: Job['level'] | undefined

  constructor(private readonly time = timeLimits()) {}

  /** Loads the engine while the learner is still reading. */
  start(): void {
    this.#liveWorker()
  }

  /** A cancelled check gives `null`. */
  async check(job: Job, signal?: AbortSignal): Promise<Verdict | null> {
    const end = await this.#enqueue<Verdict>(job, signal)
    return end && (end.ok ? end.value : unfinishedVerdict(job.level, end.error))
  }

  /** A cancelled batch gives `null`. */
  async playGames(
    job: BatchJob,
    onprogress: (played: number, won: number) => void,
    signal?: AbortSignal,
  ): Promise<Batch | null> {
    const tally = new Tally(job.games)
    let due = 0
    const end = await this.#enqueue<readonly Remark[]>(job, signal, (games) => {
      for (const game of games) tally.add(game)
      if (performance.now() < due) return
      due = performance.now() + PROGRESS_MS
      onprogress(tally.played, tally.won)
    })
    if (!end) return null
    if (end.ok) return tally.batch(end.value)
    tally.add({ ...end.error, problem: end.error })
    return tally.batch()
  }

  /** Jobs take turns. */
  #enqueue<Value extends Answer>(
    job: Job | BatchJob,
    signal?: AbortSignal,
    ongames?: OnGames,
  ): Promise<End<Value>> {
    const end = this.#queue.then(() => (signal?.aborted ? null : this.#run(job, signal, ongames)))
    this.#queue = end.catch(() => null)
    return end as Promise<End<Value>>
  }

  #run(job: Job | BatchJob, signal?: AbortSignal, ongames?: OnGames): Promise<End<Answer>> {
    const worker = this.#liveWorker()
    const { attemptMs, gameMs, sureToEndMs } = this.time
    return new Promise((resolve, reject) => {
      let suspect: Remark = { from: 0, to: 0, line: 1, column: 1, message: LIMIT_MESSAGES.time }

      const release = () => {
        watchdog.stop()
        worker.off('message', hear).off('error', fault).unref()
        signal?.removeEventListener('abort', abandon)
      }
      const kill = (end: End<Answer>) => {
        release()
        void this.#discard(worker)
        resolve(end)
      }
      const abandon = () => kill(null)
      const watchdog = new Watchdog(() =>
        kill(fail({ kind: 'limit', title: 'Stopped', ...suspect })),
      )
      const fault = (error: Error) => {
        release()
        reject(error)
      }
      const hear = (message: WorkerMessage) => {
        if (message.type === 'busy') {
          suspect = message.suspect
        } else if (message.type === 'done') {
          release()
          resolve(ok(message.answer))
        } else {
          watchdog.allow(message.type === 'running' ? attemptMs : sureToEndMs)
          ongames?.(message.games)
        }
      }

      watchdog.allow(sureToEndMs)
      signal?.addEventListener('abort', abandon)
      const level = job.level === this.#level ? undefined : job.level
      const order: Order = { ...job, level, gameMs }
      this.#level = job.level
      worker.on('message', hear).on('error', fault).postMessage(order)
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
