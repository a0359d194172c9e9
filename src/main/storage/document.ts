import { z, type ZodType } from 'zod'
import type { Result } from '../../games/kit/result'
import { describeFault, type FileFault } from '../formats/fault'
import { parseJsonFile } from '../formats/json'
import type { Disk } from './disk'

const FORMAT = 1

/** A small JSON file that is replaced whole, with its last good copy beside it. */
export class Document<Value extends object> {
  #value: Value
  /** The file is not ours to replace: it is newer, or could not be read at all. */
  #leftAlone = false
  /** A file that can be made again from others needs none. */
  readonly #keepsCopy: boolean

  /** `schema` describes the file without its `format`, and must accept `{}`. */
  constructor(
    private readonly disk: Disk,
    private readonly file: string,
    private readonly schema: ZodType<Value>,
    { keepsCopy = true } = {},
  ) {
    this.#keepsCopy = keepsCopy
    this.#value = this.#load() ?? schema.parse({})
  }

  get value(): Value {
    return this.#value
  }

  save(value: Value): void {
    this.#value = value
    if (this.#leftAlone) return
    const text = toText(value)
    this.disk.replace(this.file, text)
    if (this.#keepsCopy) this.disk.replace(this.#copyFile, text)
  }

  get #copyFile(): string {
    return `${this.file}.last-good`
  }

  #load(): Value | undefined {
    const { disk, file } = this
    const path = disk.pathOf(file)
    const bytes = disk.read(file)
    if (!bytes.ok) return this.#leaveAlone(`${path} cannot be read: ${bytes.error}.`)
    if (!bytes.value) return this.#restoreMissing()

    const parsed = parseDocument(bytes.value, this.schema)
    if (parsed.ok) return parsed.value
    const fault = describeFault(path, parsed.error)
    if (parsed.error.kind === 'newer') return this.#leaveAlone(fault)

    const copy = this.#lastGoodCopy()
    const kept = disk.setAside(file, copy ? toText(copy) : null)
    const standIn = copy ? 'Its last good copy is in use.' : 'A fresh one is in use.'
    disk.notices.raise(file, `${fault} ${kept} ${standIn}`)
    return copy
  }

  /** Otherwise the next save would overwrite the only copy that is left. */
  #restoreMissing(): Value | undefined {
    const copy = this.#lastGoodCopy()
    if (!copy) return undefined
    const { disk, file } = this
    disk.replace(file, toText(copy))
    disk.notices.raise(file, `${disk.pathOf(file)} was missing. Its last good copy is in use.`)
    return copy
  }

  #leaveAlone(reason: string): undefined {
    this.#leftAlone = true
    this.disk.notices.raise(
      this.file,
      `${reason} It is left as it is, so changes to it are not saved.`,
    )
  }

  #lastGoodCopy(): Value | undefined {
    if (!this.#keepsCopy) return undefined
    const bytes = this.disk.read(this.#copyFile)
    const parsed = bytes.ok && bytes.value ? parseDocument(bytes.value, this.schema) : undefined
    return parsed?.ok ? parsed.value : undefined
  }
}

export function parseDocument<Value>(
  bytes: Uint8Array,
  schema: ZodType<Value>,
): Result<Value, FileFault> {
  return parseJsonFile(bytes, FORMAT, z.preprocess(withoutFormat, schema))
}

export const toText = (value: object): string =>
  `${JSON.stringify({ format: FORMAT, ...value }, null, 2)}\n`

function withoutFormat(contents: object): object {
  return Object.fromEntries(Object.entries(contents).filter(([key]) => key !== 'format'))
}
