import { findLookAlikes, type Punctuation } from '../../kit/look-alikes'
import { literalsOf, parseProgram } from './parse'
import { Source } from '../../../judge/source'

const PUNCTUATION: Punctuation = {
  kept: [
    /\/\/[^\n\u0085\u2028\u2029]*|\/\*[^]*?(?:\*\/|$)/,
    /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/,
    /\/(?<=(?:[(,=:[!&|?;]|return) ?\/)(?:\\.|[^/\\\n])+\//,
  ],
  commentLike: /^#!|／／/,
  comment: '//',
  signs: { '≠': '!==' },
}

/** Turns what pasting or a keyboard brought in into plain JavaScript. */
export function tidy(code: string): Source {
  const edits = findLookAlikes(code, PUNCTUATION)
  const untouched = new Source(code, [])
  if (edits.length === 0) return untouched
  const guessed = new Source(code, edits)

  // The guess can miss a template within a template, or a pattern. The parser knows better.
  for (const source of [untouched, guessed]) {
    const literals = literalsOf(source.text)
    if (!literals) continue
    const isText = new Uint8Array(code.length)
    for (const literal of literals) {
      const { from, to } = source.asWritten(literal)
      isText.fill(1, from + 1, to)
    }
    const tidied = new Source(
      code,
      edits.filter(({ from }) => !isText[from]),
    )
    return parseProgram(tidied.text).ok ? tidied : source
  }
  return guessed
}
