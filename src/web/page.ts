import { BRIDGE_NAME, type HostMessage } from '../shared/bridge'
import { connectByMessages } from '../renderer/bridge/message-bridge'

const NOT_PERSISTENT = {
  id: 'not-persistent',
  message:
    'Your work is saved in this browser, which may clear it to make room. Export your profile to keep a copy.',
  offersExport: true,
}

const host = new Worker(new URL('./host-worker.ts', import.meta.url), { type: 'module' })
const connection = connectByMessages((call) => host.postMessage(call))
host.onmessage = ({ data }: MessageEvent<HostMessage>) => connection.hear(data)
host.onerror = () => connection.close()
window[BRIDGE_NAME] = connection.bridge

// The page's modules look for the bridge as they load.
const [{ client }] = await Promise.all([
  import('../renderer/bridge/client.svelte'),
  import('../renderer/app/main'),
])

addEventListener('beforeunload', (event) => {
  if (client.saving === 'unsaved' && !client.stopped) event.preventDefault()
})

// A page that is not served over HTTPS has neither of these.
if (isSecureContext && 'serviceWorker' in navigator) {
  // A browser that denies it only loses the use of the app offline.
  navigator.serviceWorker.register('./sw.js').catch(console.warn)
}
const isPersistent = isSecureContext && (await navigator.storage.persist())
if (!isPersistent && client.saving === 'saved') client.warn(NOT_PERSISTENT)
