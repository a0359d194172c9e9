import type { Entry } from '../../games/kit/run'
import { describeFault } from '../formats/fault'
import { replayRecord, toLine, type Replayed, type RunHeader } from '../formats/run-record'
import { decodeText } from '../formats/text'
import type { Disk } from './disk'

/** A run's record on disk, which grows by a line for each entry. */
export class RunFile {
  /** Kept in case the file has to be written afresh. */
  readonly #added: string[] = []
  /** A run has few different lines, so each is held only once. */
  readonly #known = new Map<string, string>()

  private constructor(
    private readonly disk: Disk,
    private readonly file: string,
    private readonly opening: string,
    /** False when the file has lost its last line end, or an editor has re-encoded it. */
    private canAppend: boolean,
  ) {}

  static create(disk: Disk, file: string, header: RunHeader): RunFile {
    const text = toLine(header)
    disk.replace(file, text)
    return new RunFile(disk, file, text, true)
  }

  /** Replays a stored run as far as it is whole, and tells the player of any part that is not. */
  static open(disk: Disk, file: string): { file: RunFile; replayed: Replayed } | undefined {
    const path = disk.pathOf(file)
    const tell = (message: string): undefined => {
      disk.notices.raise(file, message)
    }

    const bytes = disk.read(file)
    if (!bytes.ok) return tell(`The saved game ${path} cannot be read: ${bytes.error}.`)
    if (!bytes.value) return undefined

    const record = replayRecord(decodeText(bytes.value))
    if (!record.ok) {
      const kept =
        record.error.kind === 'newer' ? 'It is left as it is.' : disk.setAside(file, null)
      return tell(`A saved game cannot be opened. ${describeFault(path, record.error)} ${kept}`)
    }

    const { text, damage, run } = record.value
    if (damage) {
      const kept = disk.setAside(file, text)
      tell(
        `A saved game is whole only up to turn ${run.turns}. ${describeFault(path, damage)} ${kept}`,
      )
    }
    const canAppend = damage !== null || bytes.value.equals(Buffer.from(text))
    return { file: new RunFile(disk, file, text, canAppend), replayed: record.value }
  }

  append(entry: Entry): void {
    const line = toLine(entry)
    if (!this.#known.has(line)) this.#known.set(line, line)
    this.#added.push(this.#known.get(line) ?? line)
    const whole = () => this.opening + this.#added.join('')
    if (this.canAppend) this.disk.append(this.file, line, whole)
    else this.disk.replace(this.file, whole())
    this.canAppend = true
  }
}
