import type { Result } from '../../base/result'

/** Something that a teacher hands over, or that is found inside it. */
export type Source = FolderSource | FoundSource

/** What is left once the folders have been gone through. */
export type FoundSource = FileSource | UnreadableSource

export interface FileSource {
  readonly type: 'file'
  /** As the teacher will see it, such as `7b.zip/Ana/goal.js`. */
  readonly path: string
  /** In bytes. The limits go by this, so `read` must never unpack more. */
  readonly size: number
  /** A failure is a sentence. */
  read(): Promise<Result<Uint8Array, string>> | Result<Uint8Array, string>
  /** Two sources with the same id are one file that was named twice. */
  readonly id?: string
}

export interface FolderSource {
  readonly type: 'folder'
  readonly path: string
  /** Gives all but the litter, one at a time, so that a huge folder can be refused early. */
  list(): AsyncIterable<Source> | Iterable<Source>
}

export interface UnreadableSource {
  readonly type: 'unreadable'
  readonly path: string
  /** Whole sentences that say what it is and what to do. */
  readonly problem: string
}

export const unreadable = (path: string, problem: string): UnreadableSource => ({
  type: 'unreadable',
  path,
  problem,
})

const LITTER =
  /^(\.(?!\.$).*|~\$.*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini|Icon\r|.*:Zone\.Identifier)$/is

/** Whether a file or folder of this name is hidden, or was left by a system and not by a pupil. */
export const isLitter = (name: string): boolean => LITTER.test(name)
