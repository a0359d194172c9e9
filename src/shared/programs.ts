import type { CommandInfo, Miss } from '../games/kit/course'
import type { Teaching } from '../games/kit/teaching'
import type { LanguageId } from './languages'
import type { ListedLevel } from './packs'

export const MAX_PROGRAM_LENGTH = 100 * 1024
/** The longest program as a file can hold it, at four bytes to a character. */
export const MAX_PROGRAM_BYTES = 4 * MAX_PROGRAM_LENGTH + 4
export const PROGRAM_TOO_LONG = 'a program may be 100 KB at most'

/** Which game a bot is given. With no class, it plays as the first. */
export interface GameChoice {
  readonly seed: string
  readonly class?: string
}

/** A program's text, and what it is written in. */
export interface WrittenProgram {
  readonly code: string
  readonly language: LanguageId
}

/** Offsets into a program's text. */
export interface Span {
  readonly from: number
  readonly to: number
}

export interface Edit extends Span {
  readonly insert: string
}

/** The edits must be in order, and must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts = edits.map(({ from, insert }, index) => {
    return text.slice(edits[index - 1]?.to ?? 0, from) + insert
  })
  return parts.join('') + text.slice(edits.at(-1)?.to ?? 0)
}

export interface Fix {
  readonly label: string
  readonly edits: readonly Edit[]
}

/** A span with its line and column, which are counted from 1. */
export interface Place extends Span {
  readonly line: number
  readonly column: number
}

/** Something to tell the learner about a place. In a message, code stands between backticks. */
export interface Remark extends Place {
  readonly message: string
  readonly fix?: Fix
}

/** `kind` and `title` say what happened. The place and the message give the likely cause. */
export type ProgramProblem = Miss & Remark

/** One step of the debugger. */
export interface TraceStep<View = unknown, Event = unknown> {
  /** `null` before the first statement and after the last. */
  readonly place: Place | null
  readonly variables: readonly (readonly [name: string, value: string])[]
  /** The command that this step called, with what stood in its brackets. `view` is from after it. */
  readonly call?: { readonly name: string; readonly values?: string; readonly answer?: string }
  /** Steps before this one were left out, to keep the trace short. */
  readonly afterGap?: true
  readonly view: View
  /** The events of the turn that this step played, if it played one. */
  readonly events: readonly Event[]
  /** How many lines of the output have been written. */
  readonly printed: number
}

/** One attempt, to be watched in both directions. */
export interface Trace<View = unknown> {
  readonly attempt: number
  readonly steps: readonly TraceStep<View>[]
  readonly output: readonly string[]
  readonly problem: ProgramProblem | null
}

/** A trace as it is sent to a page. Most steps share their view with the one before, and views are large. */
export interface PackedTrace extends Trace<number> {
  readonly views: readonly unknown[]
}

export function packTrace(trace: Trace): PackedTrace {
  const views: unknown[] = []
  const steps = trace.steps.map((step) => {
    if (views.at(-1) !== step.view) views.push(step.view)
    return { ...step, view: views.length - 1 }
  })
  return { ...trace, steps, views }
}

export function unpackTrace({ views, ...trace }: PackedTrace): Trace {
  return { ...trace, steps: trace.steps.map((step) => ({ ...step, view: views[step.view] })) }
}

export interface Stars {
  readonly wins: boolean
  readonly idea: boolean
  readonly par: boolean
}

export const countStars = ({ wins, idea, par }: Stars): number =>
  [wins, idea, par].filter(Boolean).length

/** How one program does on one level. */
export interface Verdict<Traced = Trace> {
  readonly passed: boolean
  readonly attempts: number
  readonly won: number
  /** Whether each attempt was won, in order. Checking stops at a limit. */
  readonly results: readonly boolean[]
  readonly stars: Stars
  readonly statements: number
  /** What it puts to work, in the terms of a level's idea, such as `wait in while`. */
  readonly features: readonly string[]
  /** The problem of the first attempt that failed. */
  readonly problem: ProgramProblem | null
  /** What is worth knowing, but is no reason to fail. */
  readonly notes: readonly Remark[]
  /** It is `null` if the program could not be run, or no trace was asked for. */
  readonly trace: Traced | null
}

export interface CourseSummary {
  readonly id: string
  readonly levels: readonly (ListedLevel & { readonly stars: number })[]
  /** The level that was opened last. */
  readonly latest: string | null
  /** Why the player's code and stars cannot be read. The stars above then mean nothing. */
  readonly problem: string | null
}

/** The ways in which a window changes a level's code. */
export const EDIT_CAUSES = ['typing', 'reset', 'open', 'example', 'restore'] as const
export type EditCause = (typeof EDIT_CAUSES)[number]

export interface DraftChange {
  readonly code: string
  /** The code that the window believes it is replacing. If that is wrong, the window is stale. */
  readonly base: string
  readonly cause: EditCause
}

/** Why a version was kept: it was run, or this is what took its place. */
export const VERSION_CAUSES = [
  ...EDIT_CAUSES,
  'run',
  'other-window',
  'other-computer',
  'replaced',
] as const
export type VersionCause = (typeof VERSION_CAUSES)[number]

/** A level's program as it once was. */
export interface Version {
  readonly code: string
  readonly time: string
  readonly cause: VersionCause
  /** What it earned, if it was run. */
  readonly stars?: number
}

export interface ProgramVersions {
  /** The newest comes first. */
  readonly versions: readonly Version[]
  /** Why some versions could not be read. */
  readonly problems: readonly string[]
}

export interface OpenLevel<View = unknown> extends Teaching {
  readonly id: string
  /** Its words and its code are in this. Its commands and its palette go by the game's own names. */
  readonly language: LanguageId
  readonly commands: readonly CommandInfo[]
  /** How each attempt begins. */
  readonly starts: readonly View[]
  /** `null` until the level has been begun. */
  readonly code: string | null
  /** The seed and class that the player last gave a bot. */
  readonly choice: GameChoice
}
