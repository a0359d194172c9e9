import { z } from 'zod'
import { carriedFile, inProfile } from './addresses'
import type { Pack } from './packs'

/** The part of the contract for users' packs. */
export const packCalls = {
  packs: z.strictObject({ game: z.string() }),
  addedPacks: inProfile,
  addPack: carriedFile,
  removePack: z.strictObject({ pack: z.string() }),
}

export interface PackReplies {
  /** Every pack that has levels of the game, with only those. */
  packs: readonly Pack[]
  addedPacks: AddedPack[]
  /** A pack with the id of one that is here already `replaces` it. */
  addPack: { readonly id: string; readonly title: string; readonly replaces: boolean }
  /** The players' code and stars stay, for when it is added again. */
  removePack: null
}

/** A user's pack, with what the player has earned in it. */
export interface AddedPack {
  readonly id: string
  readonly title: string
  readonly levels: readonly {
    /** Such as `week-3#1`. */
    readonly id: string
    readonly game: string
    readonly title: string
    readonly stars: number
  }[]
}
