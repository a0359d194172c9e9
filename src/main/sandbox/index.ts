import type { Worker } from 'node:worker_threads'
import { fail, ok, type Result } from '../../games/kit/result'
import type { Batch } from '../../shared/bots'
import type { ProgramProblem, Remark, Verdict } from '../../shared/programs'
import type { BatchJob, Job } from './judge'
import { LIMIT_MESSAGES, timeLimits } from './limits'
import { rehearsalsOf } from './rehearsals'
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
  #cancellations = 0
  /** The level that the worker holds, since hundreds of setups are slow to send. */
  #level: Job['level'] | undefined
  #abandon: (() => void) | undefined

  constructor(private readonly time = timeLimits()) {}

  /**
   * Runs a level's own example, and throws the verdict away. The first few checks in a worker take
   * several times as long as the rest, and this spends them while the learner is still reading.
   */
  async rehearse({ course, level }: Pick<Job, 'course' | 'level'>): Promise<void> {
    if (this.#level === level) return
    for (const code of rehearsalsOf(level)) {
      const rehearsal = this.check({ course, level, code })
      const queue = this.#queue
      const verdict = await rehearsal.catch(() => null)
      // Real work has come, and must not wait.
      if (!verdict || queue !== this.#queue) return
    }
  }

  /** A cancelled check gives `null`. */
  async check(job: Job): Promise<Verdict | null> {
    const end = await this.#enqueue<Verdict>(job)
    return end && (end.ok ? end.value : unfinishedVerdict(job.level, end.error))
  }

  /** A cancelled batch gives `null`. */
  async playGames(
    job: BatchJob,
    onprogress: (played: number, won: number) => void,
  ): Promise<Batch | null> {
    const tally = new Tally(job.games)
    let due = 0
    const end = await this.#enqueue<readonly Remark[]>(job, (games) => {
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

  cancel(): void {
    this.#cancellations++
    this.#abandon?.()
  }

  /** Jobs take turns. */
  #enqueue<Value extends Answer>(job: Job | BatchJob, ongames?: OnGames): Promise<End<Value>> {
    const asked = this.#cancellations
    const end = this.#queue.then(() =>
      asked === this.#cancellations ? this.#run(job, ongames) : null,
    )
    this.#queue = end.catch(() => null)
    return end as Promise<End<Value>>
  }

  #run(job: Job | BatchJob, ongames?: OnGames): Promise<End<Answer>> {
    const worker = this.#liveWorker()
    const { attemptMs, gameMs, sureToEndMs } = this.time
    return new Promise((resolve, reject) => {
      let suspect: Remark = { from: 0, to: 0, line: 1, column: 1, message: LIMIT_MESSAGES.time }

      const release = () => {
        watchdog.stop()
        worker.off('message', hear).off('error', fault).unref()
        this.#abandon = undefined
      }
      const kill = (end: End<Answer>) => {
        release()
        void this.#discard(worker)
        resolve(end)
      }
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
      this.#abandon = () => kill(null)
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
