import { app, dialog } from 'electron'
import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { FILE_KINDS, MAX_FILE_BYTES, type CarriedFile } from '../../shared/files'
import { readUpTo } from '../read-up-to'
import { causeOf } from '../system-error'

const ENDING = `.${FILE_KINDS.replay.extension}`

/** The replay that this launch was asked to open. Chromium's own switches are among the arguments too. */
export function replayInArguments(): string | undefined {
  const path = process.argv
    .slice(1)
    .findLast((one) => !one.startsWith('-') && one.toLowerCase().endsWith(ENDING))
  // A Linux desktop may give an address in place of a path.
  return path?.startsWith('file:///') ? fileURLToPath(path) : path && resolve(path)
}

/** Files that the system hands to the app. Make it before the app is ready, when macOS may send the first. */
export class OpenedFiles {
  #waiting = replayInArguments()
  #show: ((file: CarriedFile) => void) | undefined

  constructor() {
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.#open(path)
    })
    app.on('second-instance', (_event, _arguments, _folder, data) => {
      const { replay } = Object(data) as { replay?: unknown }
      if (typeof replay === 'string') this.#open(replay)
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
      (error: unknown) =>
        dialog.showErrorBox(app.name, `${path} cannot be read: ${causeOf(error)}.`),
    )
  }
}
