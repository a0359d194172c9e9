import type { Result } from '../base/result'
import type { CodeLevel, Course } from '../games/kit/course'
import type { Ending } from '../shared/bots'
import type { Span } from '../shared/programs'
import type { Finding } from './advice/finding'
import type { Played } from './attempt'
import type { Machine } from './limit-keeper'
import type { Source } from './source'

/** All that the judge knows of a programming language. Its engine is loaded and ready. */
export interface Language {
  read(code: string, course: Course, level: CodeLevel): Result<Program, Failure>
}

/** A program that is fit to run on a level. Its spans are offsets into `source.text`. */
export interface Program {
  readonly course: Course
  readonly level: CodeLevel
  readonly source: Source
  /** The statements and calls that a run speaks of, each by its index here. */
  readonly sites: readonly Span[]
  /** Whether it has nothing but comments. */
  readonly isEmpty: boolean
  readonly loops: readonly Loop[]
  /** Valid code that seldom means what a learner thinks. None of it fails a program. */
  readonly warnings: readonly Finding[]
  /** Makes a fresh world to run it in. A `traced` run also reports its variables. */
  boot(options: { readonly traced: boolean }): Machine
  /** Adds the suspects to a failure, and puts an error of the language into plain words. */
  explain(failure: Failure, played: Played, visited: ReadonlySet<number>): Failure
  measure(): Measures
}

export interface Loop {
  /** The loop's site, such as `while (inFront())`. */
  readonly head: Span
  /** It is `undefined` if the body has no statement that could show that it ran. */
  readonly body: Span | undefined
  /** Whether it is sure to go on for ever, once it has gone round for long. In doubt, it is not. */
  isEndless(): boolean
}

/** What the stars for par and for a level's idea go by. */
export interface Measures {
  readonly statements: number
  /** The commands, shapes and pairs that do work, as `Teaching.idea` names them in any language. */
  readonly features: ReadonlySet<string>
}

/** What went wrong with a program, and what may have caused it. */
export interface Failure {
  readonly ending: Ending
  readonly source: Source
  /** What is said if no suspect turns out to be the cause. */
  readonly symptom: Finding
  /** The most likely first. They are looked for only when asked, since a trial has no use for them. */
  suspects(): readonly Finding[]
}
