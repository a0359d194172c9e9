import type { Result } from '../../base/result'
import type { Problem } from '../../base/schemas'
import type { Cell } from './grid'

/** One thing that the editor tells an author. */
export interface Finding {
  /** A level with a `fault` cannot be won or cannot be read, and is kept out of a pack's file. */
  readonly tone: 'good' | 'warning' | 'fault'
  readonly text: string
}

/** What is known of a level that is being drawn. */
export interface Proof {
  readonly findings: readonly Finding[]
  /** The par that the level is to be given. Without it, the level keeps its own. */
  readonly par?: number
  /** The cells that a solution goes through, from the start. */
  readonly trail?: readonly Cell[]
  /** A program in JavaScript that passes, if a plain list of moves does. */
  readonly program?: string
}

/** What a course adds so that its levels can be made in the editor. A draft may be unfinished. */
export interface LevelEditing {
  /** What the game's part of the editor needs to draw a draft. It is quick. */
  sketch(draft: unknown): Result<unknown, Problem[]>
  /** It may take seconds. */
  prove(draft: unknown): Proof
}

export const good = (text: string): Finding => ({ tone: 'good', text })
export const warning = (text: string): Finding => ({ tone: 'warning', text })
export const fault = (text: string): Finding => ({ tone: 'fault', text })

/** The proof of a draft that is not yet a valid level. */
export const unfinished = (problems: readonly Problem[]): Proof => ({
  findings: problems.slice(0, 1).map(({ message }) => fault(message)),
})
