import { SOCKET_PATH, type Bridge, type HostMessage } from '../../shared/bridge'
import { settingsHash, WINDOWS } from '../../shared/windows'
import { connectByMessages } from './message-bridge'

/** The browser shell's bridge: the same calls as Electron's, over the host's socket. */
export function createSocketBridge(): Bridge {
  const address = new URL(SOCKET_PATH, location.href)
  address.protocol = 'ws:'
  const socket = new WebSocket(address)
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  const connection = connectByMessages((call) => {
    const message = JSON.stringify(call)
    void opened.then(() => socket.send(message))
  })
  socket.addEventListener('message', ({ data }: MessageEvent<string>) =>
    connection.hear(JSON.parse(data) as HostMessage),
  )
  socket.addEventListener('close', () => connection.close())

  return {
    ...connection.bridge,
    openSettings(page) {
      const { page: file, width, height } = WINDOWS.settings
      const hash = page === undefined ? '' : settingsHash(page)
      // An empty address finds the window if it is open, without reloading what is typed in it.
      const settings = window.open(
        '',
        'turnstone-settings',
        `popup,width=${width},height=${height}`,
      )
      if (settings?.location.href === 'about:blank') {
        // A browser that was started with a window size gives that size to its pop-ups too.
        settings.resizeTo(width, height + outerHeight - innerHeight)
        settings.location.replace(new URL(file + hash, location.href))
      } else if (settings && hash) {
        const address = new URL(hash, settings.location.href)
        // The old hash is cleared first, so that the page hears of this one even if they are the same.
        settings.history.replaceState(null, '', new URL('#', address))
        settings.location.replace(address)
      }
      settings?.focus()
    },
  }
}
