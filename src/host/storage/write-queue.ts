import { fromUtf8, toUtf8 } from '../../base/bytes'
import { causeOf } from '../../base/system-error'
import { canReplace, describeOtherCopy, fingerprintOf, lastGoodCopyOf, otherCopyOf } from './change'
import type { Change } from './change'
import type { Notices } from './notices'
import { assertHeld, type Obstacle, type RescuedChange, type SavesFolder } from './saves-folder'

/**
 * The changes that are waiting for the saves folder, the latest for each file. None is ever written
 * over a file that cannot be read, and whatever this host has not seen in a file is kept beside it.
 */
export class WriteQueue {
  readonly #waiting = new Map<string, Change>()
  /** The fingerprint of each file as this host last read or wrote it. */
  readonly #seen = new Map<string, string>()

  constructor(
    private readonly folder: SavesFolder,
    private readonly notices: Notices,
  ) {}

  get waiting(): ReadonlyMap<string, Change> {
    return this.#waiting
  }

  get rescued(): RescuedChange[] {
    return Array.from(this.#waiting, ([file, change]) => ({
      ...change,
      file,
      seen: this.#seen.get(file),
    }))
  }

  markSeen(file: string, contents: string | Uint8Array | null): void {
    if (contents === null) this.#seen.delete(file)
    else this.#seen.set(file, fingerprintOf(contents))
  }

  add(file: string, change: Change): void {
    const before = this.#waiting.get(file)
    const after = [...new Set([...(before?.after ?? []), ...(change.after ?? [])])]
    this.#waiting.set(file, { ...before, ...change, after })
  }

  drop(file: string): void {
    this.#waiting.delete(file)
  }

  /** Takes up a change from an earlier launch. If the file has moved on since, both versions are kept. */
  adopt({ file, seen, ...change }: RescuedChange): void {
    const { text } = change
    const read = this.folder.read(file)
    const newer = this.#waiting.get(file)
    const present = newer ? toUtf8(newer.text ?? '') : read.ok && read.value
    if (!present || (!newer && canReplace(present, text, seen))) {
      if (seen) this.#seen.set(file, seen)
      this.add(file, change)
    } else if (text && !fromUtf8(present).startsWith(text)) {
      // A file that this host did not change is kept too, since the folder may be an older backup.
      const isClash = fingerprintOf(text) !== seen
      this.add(isClash ? this.#announceOtherCopy(file) : otherCopyOf(file), { text })
    }
  }

  /** Writes all that it can, and says what stood in the way of the rest. */
  async writeAll(): Promise<Obstacle | undefined> {
    let obstacle = await this.folder.obstacle()
    if (obstacle) return obstacle
    for (const file of [...this.#waiting.keys()]) {
      try {
        await this.#write(file)
      } catch (error) {
        obstacle = { kind: 'failing', cause: causeOf(error) }
      }
    }
    return obstacle && ((await this.folder.obstacle()) ?? obstacle)
  }

  async #write(file: string): Promise<void> {
    const change = this.#waiting.get(file)
    if (!change) return
    const { folder } = this
    const { text, keepAs, keepsCopy, after = [] } = change
    for (const earlier of after) await this.#write(earlier)

    const present = await folder.readBeforeWriting(file)
    const seen = this.#seen.get(file)
    if (present && !canReplace(present, keepAs ? null : text, seen)) {
      await folder.write(keepAs ?? this.#announceOtherCopy(file), present)
      this.markSeen(file, present)
    }
    await folder.write(file, text)
    this.markSeen(file, text)
    if (keepsCopy) {
      await folder.readBeforeWriting(lastGoodCopyOf(file))
      await folder.write(lastGoodCopyOf(file), text)
    }
    // The folder may have gone during the write, and taken the file with it.
    await assertHeld(folder)
    if (this.#waiting.get(file) === change) this.#waiting.delete(file)
  }

  #announceOtherCopy(file: string): string {
    const copy = otherCopyOf(file)
    this.notices.raise(`other ${file}`, describeOtherCopy(this.folder.pathOf(file), copy))
    return copy
  }
}
