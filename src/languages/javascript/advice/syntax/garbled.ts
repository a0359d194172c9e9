import { GARBLED, SAVE_AS_UTF8 } from '../../../../base/text'
import { lineAround } from '../../analysis/finding'
import type { Diagnosis } from './diagnosis'

/** Explains a syntax error that comes of a file's encoding. In a comment, a garbled byte is harmless. */
export const garbled: Diagnosis = ({ text, at, reason }) => {
  const rest = text.slice(at, lineAround(text, at).to)
  // In Shift JIS and Big5, half of a character can be a backslash, which swallows a closing quote.
  const swallowsQuote = reason.startsWith('Unterminated') && rest.includes(`${GARBLED}\\`)
  if (!rest.startsWith(GARBLED) && !swallowsQuote) return undefined
  const from = at + rest.indexOf(GARBLED)
  return { from, to: from + 1, message: SAVE_AS_UTF8 }
}
