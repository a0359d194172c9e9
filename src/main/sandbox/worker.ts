import { parentPort } from 'node:worker_threads'
import { findCourse } from '../../games/registry'
import type { Remark, Verdict } from '../../shared/programs'
import { Engine } from './engine'
import { Judge, type BatchJob, type Job } from './judge'
import type { TimeLimits } from './limits'
import type { GameResult } from './tally'
import { processorMs } from './watchdog'

/** With no level, the one before is meant. */
export type Order = (Omit<Job, 'level'> | Omit<BatchJob, 'level'>) &
  Partial<Pick<Job, 'level'>> &
  Pick<TimeLimits, 'gameMs'>

/** A check ends with a verdict, and a batch with its notes. */
export type Answer = Verdict | readonly Remark[]

export type WorkerMessage =
  /** `games` have been finished since the last message. */
  | { readonly type: 'running' | 'tracing'; readonly games: readonly GameResult[] }
  | { readonly type: 'busy'; readonly suspect: Remark }
  | { readonly type: 'done'; readonly answer: Answer }

const send = (message: WorkerMessage) => parentPort?.postMessage(message)

/** A run that is over sooner than this is no runaway, and need not say where it is. */
const QUIET_MS = 10
/** Turns, and games played from memory, come far faster than anyone needs to hear of them. */
const NEWS_MS = 50
let began = { clock: 0, processor: 0 }
let lastNews = 0
let gameMs = 0
let level: Job['level'] | undefined
const finished: GameResult[] = []

function sendNews(type: 'running' | 'tracing' = 'running'): void {
  lastNews = performance.now()
  send({ type, games: finished.splice(0) })
}

const newsIsDue = () => performance.now() - lastNews > NEWS_MS

// QuickJS asks this for the time zone, which must not make a verdict differ between computers.
Date.prototype.getTimezoneOffset = () => 0

const engine = new Engine()
const judge = new Judge(engine, {
  running() {
    began = { clock: performance.now(), processor: processorMs() }
    sendNews()
  },
  moved() {
    if (newsIsDue() && processorMs() - began.processor < gameMs) sendNews()
  },
  tracing: () => sendNews('tracing'),
  busy(suspect) {
    if (performance.now() - began.clock > QUIET_MS) send({ type: 'busy', suspect: suspect() })
  },
})

// QuickJS loads before any watchdog starts, so that a slow start is not taken for a runaway.
// It is not awaited here: with no listener yet, Node would wait for V8 to optimise all that has run.
const loaded = engine.run({ code: '(async () => {})', commands: [] }, { command: () => '' })

async function answer(order: Order): Promise<Answer> {
  await loaded
  const course = findCourse(order.course)
  level = order.level ?? level
  gameMs = order.gameMs
  if (!course || !level) throw new Error(`there is no such level of "${order.course}"`)
  if (!('games' in order)) return judge.check(course, { ...order, level })
  const notes = await judge.playGames(course, { ...order, level }, (result) => {
    finished.push(result)
    if (newsIsDue()) sendNews()
  })
  sendNews()
  return notes
}

// A rejection ends the worker, and reaches the sandbox as its error.
parentPort?.on('message', (order: Order) => {
  void answer(order).then((done) => send({ type: 'done', answer: done }))
})
