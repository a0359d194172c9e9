import type { Finding } from './finding'
import type { ParseFailure, Token } from './parse'

/** Where the parser gave up, with what surrounds it. */
export interface Scene extends ParseFailure {
  readonly text: string
  readonly commands: readonly string[]
  readonly tokens: readonly Token[]
  readonly token: Token | undefined
  /** The tokens before that one, nearest first. */
  readonly before: readonly Token[]
  /** The tokens of its line. */
  readonly line: readonly Token[]
}

export type Diagnosis = (scene: Scene) => Finding | undefined

export const isWord = (token?: Token): token is Token => /^[\p{L}_$]/u.test(token?.text ?? '')
export const takesCondition = (token?: Token): token is Token =>
  ['if', 'while'].includes(token?.text ?? '')
