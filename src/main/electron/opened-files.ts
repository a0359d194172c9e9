import { app, dialog } from 'electron'
import { basename } from 'node:path'
import { MAX_FILE_BYTES, type CarriedFile } from '../../shared/files'
import { readUpTo } from '../read-up-to'
import { causeOf } from '../../base/system-error'
import { filesToOpen } from './arguments'

/** Files that the system hands to the app. Make it before the app is ready, when macOS may send the first. */
export class OpenedFiles {
  readonly #waiting: string[]
  #show: ((files: CarriedFile[]) => void) | undefined

  /** `atLaunch` are the files that were named on the command line. */
  constructor(atLaunch: readonly string[]) {
    this.#waiting = [...atLaunch]
    app.on('open-file', (event, path) => {
      event.preventDefault()
      void this.#open([path])
    })
    app.on('second-instance', (_, args, folder) => void this.#open(filesToOpen(args, folder)))
  }

  showWith(show: (files: CarriedFile[]) => void): void {
    this.#show = show
    void this.#open([])
  }

  async #open(paths: readonly string[]): Promise<void> {
    this.#waiting.push(...paths)
    if (!this.#show) return
    const files = (await Promise.all(this.#waiting.splice(0).map(read))).flat()
    if (files.length > 0) this.#show(files)
  }
}

/** Gives no file, and says why, if it cannot be read. */
async function read(path: string): Promise<CarriedFile[]> {
  try {
    const bytes = await readUpTo(path, MAX_FILE_BYTES)
    return [{ name: basename(path), base64: bytes.toString('base64') }]
  } catch (error) {
    // Unlike `showErrorBox`, this lets the host go on saving while it waits for an answer.
    void dialog.showMessageBox({
      type: 'error',
      title: 'The file was not opened',
      message: `${path} cannot be read: ${causeOf(error)}.`,
    })
    return []
  }
}
