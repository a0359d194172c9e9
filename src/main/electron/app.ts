import { app, dialog } from 'electron'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { createHost } from '../host'
import { dataFolder } from '../storage/data-folder'
import { openStorage } from '../storage/open'
import { causeOf } from '../system-error'
import { guardPages, guardSession } from './guards'
import { connectPages } from './ipc'
import { installMenu } from './menu'
import { OpenedFiles, replayInArguments } from './opened-files'
import { registerScheme, servePages } from './origin'
import { Placement } from './placement'
import { Windows } from './windows'

export function startElectronShell(): void {
  const folder = dataFolder(chosenDataFolder())
  // The single-instance lock goes by `userData`, so that has to be set first.
  app.setPath('userData', writableOrTemporary(folder))
  if (!app.requestSingleInstanceLock({ replay: replayInArguments() ?? null })) {
    app.quit()
    return
  }
  const files = new OpenedFiles()
  registerScheme()
  guardPages()
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  // Not awaited: Electron does not become ready until its entry module has finished.
  app
    .whenReady()
    .then(() => open(folder, files))
    .catch((error: unknown) => giveUp(causeOf(error)))
}

async function open(folder: string, files: OpenedFiles): Promise<void> {
  let show = (): void => undefined
  // Electron's own lock does not know of the browser shell.
  const storage = await openStorage(folder, { showHolder: true, onShow: () => show() })
  if (!storage.ok) {
    if (storage.error.shown) app.quit()
    else giveUp(storage.error.message)
    return
  }
  app.on('will-quit', () => void storage.value.close())

  const { disk } = storage.value
  const windows = new Windows(new Placement(disk))
  guardSession()
  servePages()
  connectPages(createHost(disk), windows)
  installMenu(windows)

  show = () => windows.showGame()
  app.on('second-instance', show).on('activate', show)
  show()
  files.showWith((file) => windows.tell({ type: 'file', file }))
}

function giveUp(reason: string): void {
  dialog.showErrorBox(`${app.name} cannot start`, reason)
  app.exit(2)
}

function chosenDataFolder(): string | undefined {
  // Not strict, since Chromium's own switches are among the arguments.
  const options = { 'data-dir': { type: 'string' } } as const
  const chosen = parseArgs({ args: process.argv.slice(1), options, strict: false }).values[
    'data-dir'
  ]
  return typeof chosen === 'string' ? chosen : undefined
}

/** Chromium needs somewhere to write even when the saves are read-only. */
function writableOrTemporary(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true })
    // Only a real write is a true test: on Windows, `access` ignores permissions.
    const probe = mkdtempSync(join(folder, 'probe-'))
    try {
      // Elsewhere Chromium's own lock is a link, which a USB stick's file system may not have.
      if (process.platform !== 'win32') symlinkSync('nowhere', join(probe, 'link'))
    } finally {
      rmSync(probe, { recursive: true })
    }
    return folder
  } catch {
    return mkdtempSync(join(tmpdir(), 'turnstone-'))
  }
}
