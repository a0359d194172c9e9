import { Worker } from 'node:worker_threads'
import { WORKER_FILE } from '../built-files'
import type { StartWorker, WorkerName } from '../../host/ports'

/** QuickJS's own limit on its stack must come long before the thread's. */
const RESOURCE_LIMITS = {
  sandbox: { stackSizeMb: 64, maxYoungGenerationSizeMb: 12 },
  query: {},
}

const running = new Set<Worker>()
let spareSandbox: Worker | undefined

function newWorker(name: WorkerName): Worker {
  const worker = new Worker(WORKER_FILE, {
    workerData: name,
    resourceLimits: RESOURCE_LIMITS[name],
  })
  running.add(worker)
  return worker.once('exit', () => running.delete(worker))
}

/** Node's side of the host's port. The process stays alive until `stopWorkers`. */
export const startWorker: StartWorker = (name, listener) => {
  const worker = (name === 'sandbox' && spareSandbox) || newWorker(name)
  if (worker === spareSandbox) spareSandbox = undefined
  let isStopped = false
  worker.on('message', (message) => {
    if (!isStopped) listener.message(message)
  })
  worker.on('error', (error) => {
    if (!isStopped) listener.error(error)
  })
  return {
    post: (message) => worker.postMessage(message),
    stop() {
      isStopped = true
      void worker.terminate()
    },
  }
}

/** Lets the sandbox load while its caller is still loading too. */
export function startSandboxEarly(): void {
  // One that fails is dropped, and its successor reports the fault to whoever needs it.
  spareSandbox = newWorker('sandbox').once('error', () => (spareSandbox = undefined))
}

export function stopWorkers(): void {
  for (const worker of running) void worker.terminate()
}
