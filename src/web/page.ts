import { itemAt } from '../base/lists'
import { BRIDGE_NAME, type HostMessage } from '../shared/bridge'
import { connectByMessages } from '../renderer/bridge/message-bridge'
import { relayWorker } from './relay-worker'
import type { WorkerRequest } from './start-worker'

const host = new Worker(new URL('./host-worker.ts', import.meta.url), { type: 'module' })
const connection = connectByMessages((call) => host.postMessage(call))
host.onmessage = ({ data, ports }: MessageEvent<HostMessage | WorkerRequest>) =>
  'startWorker' in data ? relayWorker(data.startWorker, itemAt(ports, 0)) : connection.hear(data)
host.onerror = () => connection.close()
window[BRIDGE_NAME] = connection.bridge

// The page's modules look for the bridge as they load.
const [{ client }] = await Promise.all([
  import('../renderer/bridge/client.svelte'),
  import('../renderer/app/main'),
])

document.getElementById('loading')?.remove()

addEventListener('beforeunload', (event) => {
  if (client.saving === 'unsaved' && !client.stopped) event.preventDefault()
})

// A page that is not served over HTTPS can neither work offline nor ask for its saves to be kept.
client.mayBeCleared = !isSecureContext || !(await navigator.storage.persisted())
if (isSecureContext) {
  // A browser that denies it only loses the use of the app offline.
  if ('serviceWorker' in navigator) navigator.serviceWorker.register('./sw.js').catch(console.warn)
  // Firefox asks the player, who may never answer.
  client.mayBeCleared = !(await navigator.storage.persist())
}
