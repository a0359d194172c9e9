import { ok, type Result } from '../../base/result'
import { toText } from '../formats/json'
import type { FileFormat } from '../formats/versions'
import { lastGoodCopyOf } from './change'
import type { Disk } from './disk'
import { findDocument } from './find-document'

/** A small JSON file that is replaced whole, with its last good copy beside it. */
export class Document<Value extends object> {
  #value: Value
  #isRead = false
  /** The changes made while the file could not be read. They are made again on what it turns out to hold. */
  #postponed: ((value: Value) => Value)[] = []
  #isStored = false
  /** A file that can be made again from others needs none. */
  readonly #keepsCopy: boolean

  /** The schema describes the file without its `format`, and must accept `{}`. */
  constructor(
    private readonly disk: Disk,
    readonly file: string,
    private readonly format: FileFormat<Value>,
    { keepsCopy = true } = {},
  ) {
    this.#keepsCopy = keepsCopy
    this.#value = format.schema.parse({})
    this.read()
  }

  /** Until the file can be read, this is the defaults. Use `read` wherever that would mislead. */
  get value(): Value {
    return this.#value
  }

  /** Tries the file again if it has not been read yet. A failure is a sentence for the player. */
  read(): Result<Value, string> {
    if (this.#isRead) return ok(this.#value)
    const { disk, file } = this
    // Messages name the file by its whole path, and its last good copy only adds to that.
    const path = disk.pathOf(file)
    const open = (wanted: string) => disk.open(file + wanted.slice(path.length))
    const found = findDocument(open, path, this.format)
    if (!found.ok) {
      const meanwhile = 'It is left as it is, so changes to it are not saved.'
      disk.reportUnreadable(file, `${found.error} ${meanwhile}`)
      return found
    }

    const { value, fault } = found.value
    this.#isRead = true
    this.#isStored = value !== undefined
    this.#value = value ?? this.format.schema.parse({})
    if (fault) this.#repair(fault.message, fault.kind === 'damaged')
    for (const change of this.#postponed.splice(0)) this.change(change)
    disk.reportRead(file)
    return ok(this.#value)
  }

  /** `after` names the files that must be saved first. */
  change(change: (value: Value) => Value, after: string[] = []): void {
    const isRead = this.read().ok
    this.#value = change(this.#value)
    if (isRead) this.#save(after)
    else this.#postponed.push(change)
  }

  /** For a folder that has gone away, and may not bring the file back. */
  saveAgain(): void {
    if (this.#isStored) this.#save()
  }

  #save(after: string[] = []): void {
    this.#isStored = true
    this.disk.replace(this.file, toText(this.format.kind, this.#value), {
      keepsCopy: this.#keepsCopy,
      after,
    })
  }

  #repair(fault: string, isDamaged: boolean): void {
    const { disk, file } = this
    // With no value in either, whichever of the two is there is damaged.
    const suspects = this.#isStored ? [file] : [file, lastGoodCopyOf(file)]
    const damaged = suspects.filter((each) => {
      const bytes = disk.read(each)
      return isDamaged && bytes.ok && bytes.value !== null
    })
    const [kept] = damaged.map((each) => disk.setAside(each, null))
    if (this.#isStored) this.#save()
    const standIn = this.#isStored ? undefined : 'A fresh one is in use.'
    disk.notices.raise(file, [fault, kept, standIn].filter(Boolean).join(' '))
  }
}
