import { BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { fail } from '../../base/result'
import { CHANNELS } from '../../shared/bridge'
import type { Host } from '../../host'
import { isOwnUrl } from './origin'
import { SaveDialog } from './save-dialog'
import type { Windows } from './windows'

/** The one way in from the pages. Call it once, however many windows come and go. */
export function connectPages(host: Host, windows: Windows): void {
  ipcMain.handle(CHANNELS.call, async (event, name: unknown, input: unknown) => {
    if (isFromOwnPage(event)) return host.call(name, input)
    return fail({ code: 'bad-request', message: 'Only Turnstone’s own pages may call.' })
  })

  ipcMain.on(CHANNELS.openSettings, (event, page: unknown) => {
    if (isFromOwnPage(event)) windows.showSettings(typeof page === 'string' ? page : undefined)
  })

  const saveDialog = new SaveDialog()
  ipcMain.handle(CHANNELS.saveFile, async (event, name: unknown, bytes: unknown) => {
    const window = isFromOwnPage(event) && BrowserWindow.fromWebContents(event.sender)
    if (window && typeof name === 'string' && bytes instanceof Uint8Array) {
      await saveDialog.save(window, name, bytes)
    }
  })

  host.listen((event) => windows.broadcast(event))
}

function isFromOwnPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOwnUrl(senderFrame.url)
}
