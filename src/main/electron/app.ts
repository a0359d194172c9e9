import { app, dialog } from 'electron'
import { join } from 'node:path'
import { createHost } from '../../host'
import { shortHash } from '../../base/bytes'
import { dataFolder, localFolder } from '../storage/data-folder'
import { openStorage } from '../storage/open'
import { startWorker } from '../workers'
import { causeOf } from '../../base/system-error'
import type { WindowLaunch } from './arguments'
import { guardPages, guardSession } from './guards'
import { connectPages } from './ipc'
import { installContextMenu, installMenu } from './menu'
import { OpenedFiles } from './opened-files'
import { registerScheme, servePages } from './origin'
import { Placement } from './placement'
import { saveBeforeQuitting } from './quitting'
import { Windows } from './windows'

const EXIT_CANNOT_START = 2

export function startElectronShell({ dataDir, files: atLaunch }: WindowLaunch): void {
  const folder = dataFolder(dataDir)
  // Electron's lock goes by `userData`, so that has to be set first.
  app.setPath('userData', chromiumFolder(folder))
  // This hands the arguments to an app that is open already. It is given no data of its own, since
  // some Electrons then kill that app (electron#52020). A refusal may also mean that the lock could
  // not be made, so it is the data folder's own lock that decides whether this launch goes on.
  app.requestSingleInstanceLock()
  const files = new OpenedFiles(atLaunch)
  registerScheme()
  guardPages()
  // Not awaited: Electron does not become ready until its entry module has finished.
  app
    .whenReady()
    .then(() => open(folder, files))
    .catch((error: unknown) => giveUp(causeOf(error)))
}

/** Chromium's caches and locks stay on this computer. Each data folder has its own, so two can be open. */
function chromiumFolder(folder: string): string {
  return join(localFolder(), 'chromium', shortHash(folder))
}

async function open(folder: string, files: OpenedFiles): Promise<void> {
  // The `turnstone` command opens a browser instead if Electron ends without having said this.
  process.send?.('ready', () => undefined)

  let show = (): void => undefined
  const storage = await openStorage(folder, { showHolder: true, onShow: () => show() })
  if (!storage.ok) {
    if (storage.error.shown) app.quit()
    else giveUp(storage.error.message)
    return
  }

  const { disk } = storage.value
  const windows = new Windows(new Placement(disk))
  saveBeforeQuitting(storage.value, windows)
  guardSession()
  servePages()
  connectPages(createHost({ disk, startWorker }), windows)
  installMenu(windows)
  installContextMenu()

  show = () => void windows.showGame()
  app.on('activate', show)
  show()
  files.showWith((opened) => windows.tell({ type: 'files', files: opened }))
}

function giveUp(reason: string): void {
  dialog.showMessageBoxSync({ type: 'error', title: `${app.name} cannot start`, message: reason })
  app.exit(EXIT_CANNOT_START)
}
