import { app, dialog } from 'electron'
import { randomUUID } from 'node:crypto'
import { rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { causeOf } from '../../base/system-error'

const CHOICES = { elsewhere: 0, cancel: 1 }

/** Asks where to save a page's file, writes it, and says so if that fails. */
export class SaveDialog {
  /** Electron's own dialog forgets its folder. */
  #lastFolder: string | undefined

  async save(window: Electron.BaseWindow, name: string, bytes: Uint8Array): Promise<void> {
    const path = await this.#askForPath(window, basename(name))
    if (path === undefined) return
    try {
      await replaceFile(path, bytes)
      this.#lastFolder = dirname(path)
    } catch (error) {
      if (await wantsAnotherPlace(window, path, error))
        await this.save(window, basename(path), bytes)
    }
  }

  async #askForPath(window: Electron.BaseWindow, name: string): Promise<string | undefined> {
    const extension = extname(name).slice(1)
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: `Save ${name}`,
      defaultPath: join(this.#lastFolder ?? documentsFolder(), name),
      // With a filter, Windows keeps the ending when a new name is typed.
      filters: extension ? [{ name: `.${extension} files`, extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? undefined : filePath
  }
}

function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    // Windows gives none while the network drive that holds it is away.
    return app.getPath('home')
  }
}

/** A full disk must not cost the player the file that was there before. */
async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.turnstone-${randomUUID()}.draft`)
  try {
    await writeFile(draft, bytes, { flush: true })
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

async function wantsAnotherPlace(
  window: Electron.BaseWindow,
  path: string,
  error: unknown,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: 'The file was not saved',
    message: `${basename(path)} was not saved.`,
    detail: `${path} cannot be written: ${causeOf(error)}.`,
    buttons: ['Choose another place…', 'Cancel'],
    defaultId: CHOICES.elsewhere,
    cancelId: CHOICES.cancel,
    noLink: true,
  })
  return response === CHOICES.elsewhere
}
