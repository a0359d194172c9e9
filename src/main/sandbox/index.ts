import { Worker } from 'node:worker_threads'
import type { Place, Verdict } from '../../shared/programs'
import { SANDBOX_FILE } from '../built-files'
import type { Job } from './judge'
import { LIMIT_MESSAGES, LIMITS } from './limits'
import { unfinishedVerdict } from './unfinished-verdict'
import type { Order, WorkerMessage } from './worker'

/** Reading even the longest program takes a small part of this. */
const READING_MS = 20_000
/** How many times over each rehearsal repeats the example. */
const REHEARSALS = [2, 4, 6, 8, 2, 4, 6, 8]

/** Checks programs in a worker, which starts when first needed and never keeps the process alive. */
export class Sandbox {
  #worker: Worker | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #cancellations = 0
  /** The level that the worker holds, since hundreds of setups are slow to send. */
  #level: Job['level'] | undefined
  #abandon: (() => void) | undefined

  /** Starts the worker ahead of the first program. */
  prepare(): Worker {
    if (this.#worker) return this.#worker
    const worker = new Worker(SANDBOX_FILE, { resourceLimits: { stackSizeMb: 16 } })
    // A job that is under way reports the error. Either way the next job gets a new worker.
    worker.on('error', () => this.#discard(worker))
    worker.unref()
    return (this.#worker = worker)
  }

  /**
   * Runs a level's own example, and throws the verdict away. The first few checks in a worker take
   * several times as long as the rest, and this spends them while the learner is still reading.
   */
  async rehearse({ course, level }: Pick<Job, 'course' | 'level'>): Promise<void> {
    if (this.#level === level) return
    for (const repeats of REHEARSALS) {
      const code = `{${level.lesson.example}\n}`.repeat(repeats)
      const rehearsal = this.check({ course, level, code })
      const queue = this.#queue
      const verdict = await rehearsal.catch(() => null)
      // Real work has come, and must not wait.
      if (!verdict || queue !== this.#queue) return
    }
  }

  /** Jobs take turns. A cancelled one gives `null`. */
  check(job: Job): Promise<Verdict | null> {
    const asked = this.#cancellations
    const verdict = this.#queue.then(() => (asked === this.#cancellations ? this.#run(job) : null))
    this.#queue = verdict.catch(() => null)
    return verdict
  }

  cancel(): void {
    this.#cancellations++
    this.#abandon?.()
  }

  #run(job: Job): Promise<Verdict | null> {
    const worker = this.prepare()
    return new Promise((resolve, reject) => {
      let place: Place = { from: 0, to: 0, line: 1, column: 1 }

      const release = () => {
        clearTimeout(watchdog)
        worker.off('message', hear).off('error', fault).unref()
        this.#abandon = undefined
      }
      const kill = (verdict: Verdict | null) => {
        release()
        this.#discard(worker)
        resolve(verdict)
      }
      const timeOut = () => {
        const problem = { kind: 'limit', title: 'Stopped', message: LIMIT_MESSAGES.time, ...place }
        kill(unfinishedVerdict(job.level, problem))
      }
      const fault = (error: Error) => {
        release()
        reject(error)
      }
      const hear = (message: WorkerMessage) => {
        if (message.type === 'busy') {
          place = message.place
        } else if (message.type === 'running') {
          clearTimeout(watchdog)
          watchdog = setTimeout(timeOut, LIMITS.watchdogMs)
        } else {
          release()
          resolve(message.verdict)
        }
      }

      let watchdog = setTimeout(timeOut, READING_MS)
      this.#abandon = () => kill(null)
      const order: Order = { ...job, level: job.level === this.#level ? undefined : job.level }
      this.#level = job.level
      worker.on('message', hear).on('error', fault).postMessage(order)
    })
  }

  #discard(worker: Worker): void {
    if (this.#worker !== worker) return
    this.#worker = undefined
    this.#level = undefined
    void worker.terminate()
  }
}
