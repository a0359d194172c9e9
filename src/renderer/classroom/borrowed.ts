import type { Batch } from '../../shared/bots'
import type { GameChoice, WrittenProgram } from '../../shared/programs'
import type { ListedLevel } from '../../shared/packs'

/** Someone else's program, which is never saved and earns no stars. */
export interface Borrowed extends WrittenProgram {
  readonly name: string
  /** Whose it is, for the name of a saved file. */
  readonly owner: string
  /** The games that it played in a class check. */
  readonly played?: { readonly choice: GameChoice; readonly batch: Batch }
}

/** A program that the workbench opens in its debugger, in place of the player's own. */
export interface Opening {
  readonly level: string
  readonly borrowed: Borrowed
  /** The levels that a bot may be taken to. */
  readonly levels?: readonly ListedLevel[]
}
