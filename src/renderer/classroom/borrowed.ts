import type { Batch } from '../../shared/bots'
import type { GameChoice, WrittenProgram } from '../../shared/programs'
import type { MarkedWork } from '../../shared/class-calls'

/** Someone else's program, which is never saved and earns no stars. */
export interface Borrowed extends WrittenProgram {
  readonly name: string
  /** Whose it is, for the name of a saved file. */
  readonly owner: string
  /** The games that it played in a class check. */
  readonly played?: { readonly choice: GameChoice; readonly batch: Batch }
  /** The level's best and latest programs in the pupil's profile. `code` is one of them. */
  readonly work?: MarkedWork
}
