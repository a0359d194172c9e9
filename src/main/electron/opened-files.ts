import { app, dialog } from 'electron'
import { basename } from 'node:path'
import { MAX_FILE_BYTES, type CarriedFile } from '../../shared/files'
import { readUpTo } from '../read-up-to'
import { causeOf } from '../system-error'
import { fileToOpen } from './arguments'

/** Files that the system hands to the app. Make it before the app is ready, when macOS may send the first. */
export class OpenedFiles {
  #waiting: string | undefined
  #show: ((file: CarriedFile) => void) | undefined

  /** `atLaunch` is the file that was named on the command line. */
  constructor(atLaunch: string | undefined) {
    this.#waiting = atLaunch
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.#open(path)
    })
    app.on('second-instance', (_, args, folder) => {
      const file = fileToOpen(args, folder)
      if (file) this.#open(file)
    })
  }

  showWith(show: (file: CarriedFile) => void): void {
    this.#show = show
    if (this.#waiting) this.#open(this.#waiting)
  }

  #open(path: string): void {
    const show = this.#show
    this.#waiting = show ? undefined : path
    if (!show) return
    readUpTo(path, MAX_FILE_BYTES).then(
      (bytes) => show({ name: basename(path), base64: bytes.toString('base64') }),
      // Unlike `showErrorBox`, this lets the host go on saving while it waits for an answer.
      (error: unknown) =>
        dialog.showMessageBox({
          type: 'error',
          title: 'The file was not opened',
          message: `${path} cannot be read: ${causeOf(error)}.`,
        }),
    )
  }
}
