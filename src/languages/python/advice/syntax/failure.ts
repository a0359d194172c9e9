import type { Finding } from '../../../../judge/advice/finding'
import type { Token } from '../../analysis/tokens'
import type { Line } from '../lines'

/** A program that Python has refused, and where. */
export interface SyntaxFailure {
  readonly text: string
  /** In Python's words. */
  readonly reason: string
  readonly at: number
  readonly commands: readonly string[]
  readonly tokens: readonly Token[]
  readonly lines: readonly Line[]
  /** The line that Python complained of, which is `lines[index]`. */
  readonly line: Line
  readonly index: number
  /** The tokens of that line. */
  readonly words: readonly Token[]
}

/** Each knows one mistake by its look, and gives the ways to mend it. */
export type Diagnosis = (failure: SyntaxFailure) => Finding | Finding[] | undefined

/** The words that begin a line which ends in a colon. */
export const HEADS = [
  'while',
  'if',
  'elif',
  'else',
  'for',
  'def',
  'class',
  'try',
  'except',
  'finally',
  'with',
]
