import { Source } from '../../../judge/source'
import type { Span } from '../../../shared/programs'
import { findLookAlikes } from '../../kit/look-alikes'

export interface Token extends Span {
  readonly text: string
}

const COMMENT = /#[^\n]*/
const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/
const WORD_OR_SIGN = /[\p{L}\p{N}_]+|[=!]==|&&|\|\||\+\+|--|\/\/|=[<>]|<>|[-+*/%=!<>:]=|\S/u
const TOKEN = new RegExp(
  [COMMENT, STRING, WORD_OR_SIGN].map(({ source }) => source).join('|'),
  'gu',
)

/** Turns what pasting or a keyboard brought in into plain Python. */
export const tidy = (code: string): Source =>
  new Source(
    code,
    findLookAlikes(code, { kept: [COMMENT, STRING], commentLike: /＃/, comment: '#' }),
  )

/** By pattern, since it is for text that Python has refused. The signs of other languages are tokens too. */
export const tokensOf = (text: string): Token[] =>
  Array.from(text.matchAll(TOKEN), ({ 0: token, index }) => ({
    from: index,
    to: index + token.length,
    text: token,
  })).filter((token) => !token.text.startsWith('#'))
