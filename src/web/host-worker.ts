import { createHost } from '../host'
import type { StartWorker } from '../host/ports'
import { Disk } from '../host/storage/disk'
import type { CallMessage, HostMessage } from '../shared/bridge'
import { BrowserFolder } from './browser-folder'

const post = (message: HostMessage) => postMessage(message)

const startWorker: StartWorker = (name, listener) => {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' })
  worker.postMessage(name)
  worker.onmessage = ({ data }) => listener.message(data)
  worker.onerror = (event) => {
    event.preventDefault()
    listener.error(new Error(event.message || 'a part of Turnstone could not be loaded'))
  }
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() }
}

async function openHost() {
  const folder = await BrowserFolder.open(() =>
    post({ event: { type: 'disconnected', cause: 'other-tab' } }),
  )
  const host = createHost({ disk: await Disk.open(folder), startWorker })
  host.listen((event) => post({ event }))
  return host
}

const opening = openHost()
// A rejection alone would not reach the page, which would wait for ever.
opening.catch(reportError)

onmessage = async ({ data: { id, name, input } }: MessageEvent<CallMessage>) => {
  const host = await opening
  post({ id, reply: await host.call(name, input) })
}
