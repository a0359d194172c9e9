import { fail, ok, type Result } from '../../base/result'
import type { Entry } from '../../games/kit/run'
import { fromUtf8 } from '../../base/bytes'
import { describeFault } from '../formats/fault'
import { replayFile, toLine, withoutEnd } from '../formats/run-record'
import type { Replayed, RunHeader } from '../formats/run-record'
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
    private opening: string,
    /** False when the file has lost its last line end, or an editor has re-encoded it. */
    private canAppend: boolean,
  ) {}

  static create(disk: Disk, file: string, header: RunHeader): RunFile {
    const text = toLine(header)
    disk.replace(file, text)
    return new RunFile(disk, file, text, true)
  }

  /**
   * Replays a stored run as far as it is whole, and tells the player of any part that is not.
   * `null` is a run that is not there, or cannot be played here. A failure may pass, and is a sentence.
   */
  static open(
    disk: Disk,
    file: string,
  ): Result<{ file: RunFile; replayed: Replayed } | null, string> {
    const path = disk.pathOf(file)
    const bytes = disk.open(file)
    if (!bytes.ok) return fail(`The saved game ${path} cannot be read: ${bytes.error}.`)
    if (!bytes.value) return ok(null)

    const record = replayFile(bytes.value)
    if (!record.ok) {
      const kept =
        record.error.kind === 'newer' ? 'It is left as it is.' : disk.setAside(file, null)
      const fault = describeFault(path, record.error)
      disk.notices.raise(file, `A saved game cannot be opened. ${fault} ${kept}`)
      return ok(null)
    }

    const { text, damage, run } = record.value
    if (damage) {
      const kept = disk.setAside(file, text)
      const fault = describeFault(path, damage)
      disk.notices.raise(
        file,
        `A saved game is whole only up to turn ${run.turns}. ${fault} ${kept}`,
      )
    }
    const canAppend = damage !== null || fromUtf8(bytes.value) === text
    return ok({ file: new RunFile(disk, file, text, canAppend), replayed: record.value })
  }

  append(entry: Entry): void {
    const line = toLine(entry)
    if (!this.#known.has(line)) this.#known.set(line, line)
    this.#added.push(this.#known.get(line) ?? line)
    if (this.canAppend) this.disk.append(this.file, line, this.#whole)
    else this.saveAgain()
  }

  /** Takes away the line that gave the run up. `after` names the files that must be saved first. */
  reopen(after: string[]): void {
    this.opening = withoutEnd(this.#whole())
    this.#added.length = 0
    this.saveAgain(after)
  }

  saveAgain(after: string[] = []): void {
    this.disk.replace(this.file, this.#whole(), { after })
    this.canAppend = true
  }

  readonly #whole = (): string => this.opening + this.#added.join('')
}
