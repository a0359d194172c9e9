import type { Finding } from '../../../../judge/advice/finding'
import type { ParseFailure, Token } from '../../analysis/parse'

/** Where the parser gave up, with what surrounds it. */
export interface SyntaxFailure extends ParseFailure {
  readonly text: string
  readonly commands: readonly string[]
  readonly tokens: readonly Token[]
  readonly token: Token | undefined
  /** The tokens before that one, nearest first. */
  readonly before: readonly Token[]
  /** The tokens after that one, nearest first. */
  readonly after: readonly Token[]
  /** The tokens of its line that are near it. */
  readonly line: readonly Token[]
}

/** Proposes what may be wrong, the most likely first. */
export type Diagnosis = (failure: SyntaxFailure) => Finding | Finding[] | undefined

export const isWord = (token?: Token): token is Token => /^[\p{L}_$]/u.test(token?.text ?? '')
export const takesCondition = (token?: Token): token is Token =>
  ['if', 'while'].includes(token?.text ?? '')

/** The other end of each bracket of one kind, such as `()`. A bracket that has none is left out. */
export function pairUp(tokens: readonly Token[], [opener, closer]: string): Map<Token, Token> {
  const partners = new Map<Token, Token>()
  const open: Token[] = []
  for (const token of tokens) {
    if (token.text === opener || token.text === `$${opener}`) open.push(token)
    const partner = token.text === closer ? open.pop() : undefined
    if (partner) partners.set(partner, token).set(token, partner)
  }
  return partners
}
