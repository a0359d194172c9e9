export const MAX_PACK_LEVELS = 200

/** It joins a user's pack to one of its levels, as in `week-3#1`. No built-in id has it. */
export const PACK_MARK = '#'

/** A level in a pack: what a level file holds, with an id. Its game knows the other keys. */
export interface PackedLevel {
  readonly id: string
  readonly game: string
  readonly title: string
  /** Such as `4a`. It is shown in place of a number, and the levels after it keep theirs. */
  readonly label?: string
  /** The title of its chapter. */
  readonly chapter?: string
}

/** What a pack says of a chapter, beyond the title that its levels give. */
export interface Chapter {
  readonly title: string
  /** A line on what it teaches. */
  readonly about?: string
  /** It stands beside the way through the pack, and the ending does not wait for it. */
  readonly optional?: boolean
}

/** Levels, in their order of play. */
export interface Pack {
  readonly id: string
  readonly title: string
  readonly chapters?: readonly Chapter[]
  /** What is said to a player who wins the last level that is not optional. */
  readonly ending?: string
  readonly levels: readonly PackedLevel[]
  /** In a library, this marks a user's pack. */
  readonly added?: true
}

/** What a list shows of a level for programs. */
export interface ListedLevel {
  readonly id: string
  readonly title: string
  readonly chapter?: string
  /** What a level of a pack goes by, such as `5` or `4a`. */
  readonly number?: string
  /** The id of the user's pack that it is from. */
  readonly pack?: string
}

/** Where a level stands in its pack. */
export interface PackPlace {
  /** Counted from 1. */
  readonly number: number
  /** The id of the level to play after it. */
  readonly next: string | null
  /** The pack's ending, if this is the level that leads to it. */
  readonly ending: string | null
}

/** What a page may know of the level that a run is of, so that it need read nothing into an id. */
export type LevelKind =
  | { readonly kind: 'settings' | 'daily' | 'generated' | 'file' }
  | ({ readonly kind: 'packed' } & PackPlace)
