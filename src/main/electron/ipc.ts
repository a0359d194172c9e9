import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { fail } from '../../games/kit/result'
import { CHANNELS } from '../../shared/bridge'
import type { Host } from '../host'
import { isOwnUrl } from './origin'
import type { Windows } from './windows'

/** The one way in from the pages. Call it once, however many windows come and go. */
export function connectPages(host: Host, windows: Windows): void {
  ipcMain.handle(
    CHANNELS.call,
    (event, name: unknown, input: unknown): ReturnType<Host['call']> => {
      if (isFromOwnPage(event)) return host.call(name, input)
      return fail({ code: 'bad-request', message: 'Only Turnstone’s own pages may call.' })
    },
  )
  ipcMain.on(CHANNELS.openSettings, (event) => {
    if (isFromOwnPage(event)) windows.showSettings()
  })
  host.listen((event) => windows.broadcast(event))
}

function isFromOwnPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOwnUrl(senderFrame.url)
}
