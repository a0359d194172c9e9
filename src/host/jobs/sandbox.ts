import type { Batch } from '../../shared/bots'
import type { Remark, Verdict } from '../../shared/programs'
import type { HostWorker, StartWorker, WorkerListener } from '../ports'
import type { BatchJob, Job } from '../../judge/judge'
import { Tally, type GameResult } from '../../judge/tally'
import type { Address, Answer, Order, WorkerMessage } from './sandbox-worker'
import type { LanguageId } from '../../shared/languages'

type OnGames = (games: readonly GameResult[]) => void

/** Checks programs in a worker, which starts when first needed. */
export class Sandbox {
  #worker: HostWorker | undefined
  /** Hears the worker for the job that is under way. */
  #listener: WorkerListener | undefined
  #queue: Promise<unknown> = Promise.resolve()
  /** The level that the worker holds, since hundreds of setups are slow to send. */
  #level: Job['level'] | undefined

  /** `seconds` is the time for a kick-off or a bot's turn, if it is not the usual. */
  constructor(
    private readonly startWorker: StartWorker,
    private readonly seconds?: number,
  ) {}

  /** Loads a language's engine while the learner is still reading. */
  async load(language: LanguageId): Promise<void> {
    await this.#enqueue({ language })
  }

  /** A cancelled check gives `null`. */
  check(job: Address & Job, signal?: AbortSignal): Promise<Verdict | null> {
    return this.#enqueue<Verdict>(job, signal)
  }

  /** A cancelled batch gives `null`. */
  async playGames(
    job: Address & BatchJob,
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
    job: Order,
    signal?: AbortSignal,
    ongames?: OnGames,
  ): Promise<Value | null> {
    const end = this.#queue.then(() => (signal?.aborted ? null : this.#run(job, signal, ongames)))
    this.#queue = end.catch(() => null)
    return end as Promise<Value | null>
  }

  #run(job: Order, signal?: AbortSignal, ongames?: OnGames): Promise<Answer | null> {
    const worker = this.#liveWorker()
    let abandon = (): void => undefined
    const answer = new Promise<Answer | null>((resolve, reject) => {
      abandon = () => {
        this.#discardWorker()
        resolve(null)
      }
      this.#listener = {
        message: (message: WorkerMessage) =>
          message.type === 'played' ? ongames?.(message.games) : resolve(message.answer),
        error: reject,
      }
    })
    signal?.addEventListener('abort', abandon)
    worker.post('code' in job ? this.#shortened(job) : job)
    return answer.finally(() => signal?.removeEventListener('abort', abandon))
  }

  #shortened(job: Extract<Order, { code: string }>): Order {
    const level = job.level === this.#level ? undefined : job.level
    this.#level = job.level
    return { ...job, level, seconds: this.seconds }
  }

  #liveWorker(): HostWorker {
    return (this.#worker ??= this.startWorker('sandbox', {
      message: (message) => this.#listener?.message(message),
      // A job that is under way reports the error. Either way the next job gets a new worker.
      error: (error) => {
        this.#discardWorker()
        this.#listener?.error(error)
      },
    }))
  }

  #discardWorker(): void {
    this.#worker?.stop()
    this.#worker = this.#level = undefined
  }
}
