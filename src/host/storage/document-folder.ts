import { newId } from '../../base/ids'
import type { FileFormat } from '../formats/versions'
import { lastGoodCopyOf } from './change'
import type { Disk } from './disk'
import { Document } from './document'
import { join } from './paths'

const DOCUMENT_NAME = /^(.+)\.json(\.last-good)?$/

/** A folder of documents of one kind, to which more can be added. It is read when it is first used. */
export class DocumentFolder<Value extends object> {
  readonly #documents = new Map<string, Document<Value>>()
  #state: 'unused' | 'unlisted' | 'listed' = 'unused'

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly format: FileFormat<Value>,
  ) {}

  /** By name, oldest first. One that cannot be read has its defaults, and the player is told. */
  get values(): Map<string, Value> {
    if (this.#state === 'unused') this.#list()
    return new Map([...this.#documents].map(([name, { value }]) => [name, value]))
  }

  /** With no name it makes a new document. Returns the name. */
  put(value: Value, name = newId([...this.values.keys()])): string {
    this.#open(name).change(() => value)
    return name
  }

  remove(name: string): void {
    const file = this.#documents.get(name)?.file
    if (file === undefined) return
    this.#documents.delete(name)
    // The copy goes first, or a crash between the two would bring the document back from it.
    const copy = lastGoodCopyOf(file)
    this.disk.open(copy)
    this.disk.replace(copy, null)
    this.disk.replace(file, null, { after: [copy] })
  }

  /** Tries again whatever could not be read. */
  read(): void {
    if (this.#state === 'unlisted') this.#list()
    for (const document of this.#documents.values()) document.read()
  }

  saveAgain(): void {
    for (const document of this.#documents.values()) document.saveAgain()
  }

  #list(): void {
    const { disk, folder } = this
    const entries = disk.list(folder)
    this.#state = entries.ok ? 'listed' : 'unlisted'
    if (!entries.ok) {
      disk.reportUnreadable(folder, `${disk.pathOf(folder)} cannot be read: ${entries.error}.`)
      return
    }
    disk.reportRead(folder)
    for (const entry of entries.value) {
      const [, name] = DOCUMENT_NAME.exec(entry.name) ?? []
      if (name) this.#open(name)
    }
  }

  #open(name: string): Document<Value> {
    const document =
      this.#documents.get(name) ??
      new Document(this.disk, join(this.folder, `${name}.json`), this.format)
    this.#documents.set(name, document)
    return document
  }
}
