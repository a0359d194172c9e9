import { fail } from '../base/result'
import { sure } from '../judge/advice/finding'
import type { Language } from '../judge/language'
import { Source } from '../judge/source'
import { ENDINGS } from '../judge/words'
import { EMPTY_SPACE, MISSING_IF } from '../shared/block-spelling'
import { tokensOf } from './javascript/analysis/parse'

const UNFINISHED = new Map([
  [EMPTY_SPACE, 'This block has an empty space. Drag a question or a value into it.'],
  [MISSING_IF, 'This block must come straight under an `if`.'],
])

/** Blocks are judged as the JavaScript that they make, once none of them is unfinished. */
export const blocksOn = (javascript: Language): Language => ({
  read(code, course, level) {
    for (const { from, to, text } of tokensOf(code)) {
      const message = UNFINISHED.get(text)
      if (!message) continue
      const symptom = { from, to, message }
      const source = new Source(code, [])
      return fail({ ending: ENDINGS.cannotStart, source, symptom, suspects: () => [sure(symptom)] })
    }
    return javascript.read(code, course, level)
  },
})
