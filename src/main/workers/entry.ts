import { parentPort, workerData } from 'node:worker_threads'
import type { WorkerName } from '../../host/ports'
import { loadWorker } from '../../host/jobs/load-worker'

const serve = await loadWorker(workerData as WorkerName)
const answer = serve((message) => parentPort?.postMessage(message))
// A rejection ends the worker, and reaches the host as its error.
parentPort?.on('message', (message) => void answer(message))
