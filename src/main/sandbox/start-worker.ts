import { Worker } from 'node:worker_threads'
import { SANDBOX_FILE } from '../built-files'

let spare: Worker | undefined

/** A sandbox's worker, which never keeps the process alive. */
export function startWorker(): Worker {
  const worker =
    spare ??
    new Worker(SANDBOX_FILE, { resourceLimits: { stackSizeMb: 64, maxYoungGenerationSizeMb: 12 } })
  spare = undefined
  worker.unref()
  return worker
}

/** Lets the next worker load while its caller is still loading too. */
export function startWorkerEarly(): void {
  // One that fails is dropped, and its successor reports the fault to whoever needs it.
  spare = startWorker().once('error', () => (spare = undefined))
}
