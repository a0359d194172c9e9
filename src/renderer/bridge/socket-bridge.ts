import { SOCKET_PATH } from '../../shared/bridge'
import type { Bridge, PageEvent, SocketCall, SocketMessage } from '../../shared/bridge'
import type { CallName, Reply } from '../../shared/contract'
import { settingsHash, WINDOWS } from '../../shared/windows'

const LOST: Reply<never> = {
  ok: false,
  error: { code: 'fault', message: 'Turnstone has stopped.' },
}

/** The browser shell's bridge: the same calls as Electron's, over the host's socket. */
export function createSocketBridge(): Bridge {
  const address = new URL(SOCKET_PATH, location.href)
  address.protocol = 'ws:'
  const socket = new WebSocket(address)
  const settled = new Promise((resolve) => {
    socket.addEventListener('open', resolve)
    socket.addEventListener('close', resolve)
  })

  const listeners = new Set<(event: PageEvent) => void>()
  const emit = (event: PageEvent) => listeners.forEach((listener) => listener(event))
  const waiting = new Map<number, (reply: Reply<CallName>) => void>()
  let lastId = 0

  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as SocketMessage
    if ('event' in message) {
      emit(message.event)
    } else {
      waiting.get(message.id)?.(message.reply)
      waiting.delete(message.id)
    }
  })
  socket.addEventListener('close', () => {
    emit({ type: 'disconnected' })
    waiting.forEach((answer) => answer(LOST))
  })

  return {
    async call<Name extends CallName>(name: Name, input: unknown) {
      await settled
      if (socket.readyState !== WebSocket.OPEN) return LOST
      const call: SocketCall = { id: ++lastId, name, input }
      socket.send(JSON.stringify(call))
      return new Promise<Reply<CallName>>((answer) => waiting.set(call.id, answer)) as Promise<
        Reply<Name>
      >
    },
    listen(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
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
