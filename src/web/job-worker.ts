import { loadWorker } from '../host/jobs/load-worker'
import type { WorkerName } from '../host/ports'

// The first message says which worker this is, and each later one is a job for it.
onmessage = ({ data: name }: MessageEvent<WorkerName>) => {
  const loading = loadWorker(name).then((serve) => serve((message) => postMessage(message)))
  // A rejection alone would not reach the host.
  onmessage = ({ data }) => loading.then((answer) => answer(data)).catch(reportError)
}
