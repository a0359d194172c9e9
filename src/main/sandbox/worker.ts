import { parentPort } from 'node:worker_threads'
import { findCourse } from '../../games/registry'
import type { Place, Verdict } from '../../shared/programs'
import { Engine } from './engine'
import { Judge, type Job } from './judge'

export type WorkerMessage =
  | { readonly type: 'running' }
  | { readonly type: 'busy'; readonly place: Place }
  | { readonly type: 'verdict'; readonly verdict: Verdict }

const send = (message: WorkerMessage) => parentPort?.postMessage(message)

const engine = new Engine()
const judge = new Judge(engine, {
  running: () => send({ type: 'running' }),
  busyAt: (place) => send({ type: 'busy', place }),
})

// QuickJS loads before any watchdog starts, so that a slow start is not taken for a runaway.
await engine.run({ code: '(async () => {})', commands: [], tracedSteps: 0 }, { command: () => '' })

async function answer(job: Job): Promise<void> {
  const course = findCourse(job.course)
  if (!course) throw new Error(`there is no course "${job.course}"`)
  send({ type: 'verdict', verdict: await judge.check(course, job) })
}

// A rejection ends the worker, and reaches the sandbox as its error.
parentPort?.on('message', (job: Job) => void answer(job))
