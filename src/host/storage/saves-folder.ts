import type { Result } from '../../base/result'
import type { Change } from './change'
import type { Notices } from './notices'

/** Why nothing can be written. `away` is a folder that has been moved, unplugged or cut off. */
export interface Obstacle {
  readonly kind: 'away' | 'taken' | 'unlocked' | 'failing'
  /** The second half of a sentence. */
  readonly cause: string
}

export interface FolderEntry {
  readonly name: string
  readonly isFolder: boolean
}

/** The host's port for files: the saves as they really are, by paths such as `profiles/ID/profile.json`. */
export interface SavesFolder {
  /** Where the saves are, as a player would be told. */
  readonly location: string
  /** Whether an appended line is safe from a kill at once. If not, it is flushed before the reply. */
  readonly appendsAtOnce: boolean
  /** A file's name for a message. */
  pathOf(file: string): string
  /** `null` is a file that is known not to be there. A failure gives its cause. */
  read(file: string): Result<Uint8Array | null, string>
  list(folder: string): Result<FolderEntry[], string>
  /** Another host can take the folder at any time, so this is asked around every write. */
  obstacle(): Promise<Obstacle | undefined>
  /** What a write would replace. It throws if that cannot be known, so that the write is not made. */
  readBeforeWriting(file: string): Promise<Uint8Array | null>
  /** Replaces a file whole or not at all. `null` removes it. */
  write(file: string, contents: string | Uint8Array | null): Promise<void>
  /** Returns whether the whole line was added. A file that is not there is never begun. */
  tryAppend(file: string, line: string): boolean
  /** Makes what was appended survive a power cut. */
  flush(file: string): Promise<void>
  /** Makes a new folder whole or not at all. */
  addFolder(folder: string, files: Readonly<Record<string, string>>): Promise<void>
  /** Removes a folder whole or not at all. */
  removeFolder(folder: string): Promise<void>
  /** Clears what a kill during `addFolder` or `removeFolder` left in a folder. */
  clearLeftovers(folder: string): Promise<void>
}

export interface RescuedChange extends Change {
  readonly file: string
  /** The fingerprint of the file that the change was made to. */
  readonly seen?: string
}

/** A second place for the changes that the saves folder cannot take. */
export interface Rescue {
  /** What earlier launches left, newest first. */
  takeUp(notices: Notices): Promise<RescuedChange[]>
  /** Keeps these changes in place of all before. It throws if it cannot. */
  keep(changes: readonly RescuedChange[]): Promise<void>
}

/** Throws unless this host has the folder. */
export async function assertHeld(folder: SavesFolder): Promise<void> {
  const obstacle = await folder.obstacle()
  if (obstacle) throw new Error(obstacle.cause)
}
