import { z } from 'zod'
import { startOf } from '../base/words'
import { carriedFile } from './addresses'
import type { ExportedFile } from './files'

export const MAX_NAME_LENGTH = 40

export const playerNameSchema = z
  .string()
  .normalize()
  .trim()
  .refine((name) => startOf(name, MAX_NAME_LENGTH) === name, {
    error: `A name may have ${MAX_NAME_LENGTH} characters at most.`,
    abort: true,
  })
  .regex(/[^\s\p{Cf}]/u, { error: 'A name cannot be empty.', abort: true })
  .regex(/^\P{Cc}*$/u, 'A name must fit on one line.')

const ofPlayer = z.strictObject({ player: z.string() })

/** The part of the contract that is about the people who share a computer. */
export const playerCalls = {
  choosePlayer: ofPlayer,
  addPlayer: z.strictObject({ name: z.string() }),
  addClassList: z.strictObject({ names: z.array(z.string()) }),
  renamePlayer: ofPlayer.extend({ name: z.string() }),
  deletePlayer: ofPlayer,
  restorePlayer: ofPlayer,
  deletedPlayers: z.strictObject({}),
  erasePlayer: ofPlayer,
  exportPlayer: ofPlayer,
  importPlayer: carriedFile.extend({ clash: z.enum(['keep-both', 'replace']).optional() }),
  spreadsheet: z.strictObject({ rows: z.array(z.array(z.union([z.string(), z.number()]))) }),
}

export interface PlayerReplies {
  choosePlayer: null
  /** The new player is then the one who is playing. */
  addPlayer: null
  /** One bad name refuses the list. A name that is `known` here is passed over, and namesakes in the list are `numbered`. */
  addClassList: { readonly added: number; readonly known: string[]; readonly numbered: string[] }
  renamePlayer: null
  /** It can be restored until it is erased. */
  deletePlayer: null
  restorePlayer: null
  deletedPlayers: DeletedPlayer[]
  /** Only a profile that has been deleted for `DAYS_BEFORE_ERASING` can be erased. */
  erasePlayer: null
  exportPlayer: ExportedFile
  /** If the name is taken, nothing is done until `clash` says what. A replaced profile is deleted. */
  importPlayer: { readonly name: string; readonly imported: boolean }
  /** CSV in which text stays text. */
  spreadsheet: string
}

export interface Player {
  readonly id: string
  readonly name: string
  readonly deleted: boolean
  readonly deletedAt?: string
}

/** Enough to tell two deleted profiles of one name apart. */
export interface DeletedPlayer extends Player {
  readonly daysUntilErasable: number
  /** `null` when some of it cannot be read. */
  readonly holds: Readonly<Record<'games' | 'programs' | 'stars', number>> | null
}
