import type { DraftLevel, ProgramKey } from '../../../shared/drafts'
import type { WrittenProgram } from '../../../shared/programs'

/** A draft level that is open in the workbench. */
export interface Trial {
  /** The id that the host has lent it. */
  readonly id: string
  readonly level: DraftLevel
  /** The program that the author is writing. Without one, they are trying the level as a pupil. */
  readonly writing: ProgramKey | undefined
  readonly keep: (key: ProgramKey, program: WrittenProgram) => void
  readonly end: () => void
}
