import type { WorkerName } from '../host/ports'
import type { FromWorker, ToWorker } from './start-worker'

/** The page's side of `startWorker`. */
export function relayWorker(name: WorkerName, port: MessagePort): void {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' })
  const tell = (news: FromWorker) => port.postMessage(news)
  worker.postMessage(name)
  worker.onmessage = ({ data }) => tell({ type: 'message', message: data })
  worker.onerror = (event) => {
    event.preventDefault()
    tell({ type: 'error', cause: event.message || 'a part of Turnstone could not be loaded' })
  }
  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === 'post') return worker.postMessage(data.message)
    worker.terminate()
    port.close()
  }
}
