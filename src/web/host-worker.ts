import { createHost } from '../host'
import { Disk } from '../host/storage/disk'
import type { CallMessage, HostMessage } from '../shared/bridge'
import { BrowserFolder } from './browser-folder'
import { startWorker } from './start-worker'

const post = (message: HostMessage) => postMessage(message)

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
