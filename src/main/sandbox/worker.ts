import { parentPort } from 'node:worker_threads'
import { findCourse } from '../../games/registry'
import type { Place, Verdict } from '../../shared/programs'
import { Engine } from './engine'
import { Judge, type Job } from './judge'

/** With no level, the one before is meant. */
export type Order = Omit<Job, 'level'> & Partial<Pick<Job, 'level'>>

export type WorkerMessage =
  | { readonly type: 'running' }
  | { readonly type: 'busy'; readonly place: Place }
  | { readonly type: 'verdict'; readonly verdict: Verdict }

const send = (message: WorkerMessage) => parentPort?.postMessage(message)

/** A run that is over sooner than this is no runaway, and need not say where it is. */
const QUIET_MS = 10
let began = 0
let level: Job['level'] | undefined

const engine = new Engine()
const judge = new Judge(engine, {
  running() {
    began = performance.now()
    send({ type: 'running' })
  },
  busyAt(place) {
    if (performance.now() - began > QUIET_MS) send({ type: 'busy', place })
  },
})

// QuickJS loads before any watchdog starts, so that a slow start is not taken for a runaway.
await engine.run({ code: '(async () => {})', commands: [], tracedSteps: 0 }, { command: () => '' })

async function answer(order: Order): Promise<void> {
  const course = findCourse(order.course)
  level = order.level ?? level
  if (!course || !level) throw new Error(`there is no such level of "${order.course}"`)
  send({ type: 'verdict', verdict: await judge.check(course, { ...order, level }) })
}

// A rejection ends the worker, and reaches the sandbox as its error.
parentPort?.on('message', (order: Order) => void answer(order))
