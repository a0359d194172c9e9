import { describe, expect, it } from 'vitest'
import { SHAPES } from '../../../games/kit/teaching'
import { javascript } from './javascript'
import { chipsFor, insertion } from './palette'
import { python } from './python'

const commands = [
  { name: 'moveUp', kind: 'action', parameters: 0, help: '' },
  { name: 'passTo', kind: 'action', parameters: 1, help: '' },
  { name: 'inFront', kind: 'question', parameters: 0, help: '' },
]
const palette = ['moveUp', 'passTo', 'inFront', '!inFront', ...SHAPES]

/** `|` is the cursor. */
function after(language, drawing, clicks) {
  const words = { javascript, python }[language].palette
  const chips = chipsFor({ palette, commands, language }, words)
  let [code, at] = [drawing.replace('|', ''), drawing.indexOf('|')]
  for (const click of clicks.split(', ')) {
    const chip = chips.find(({ label }) => label === click)
    const { edit, cursor } = insertion(code, at, chip, words)
    code = code.slice(0, edit.from) + edit.insert + code.slice(edit.to)
    at = cursor
  }
  return `${code.slice(0, at)}|${code.slice(at)}`
}

describe('the palette', () => {
  it.each([
    ['javascript', '|', 'moveUp(), passTo()', 'moveUp();\npassTo(|);'],
    ['javascript', 'mo|veUp();\nx();', 'moveUp()', 'moveUp();\nmoveUp();|\nx();'],
    ['javascript', '|', 'while, !inFront(), moveUp()', 'while (!inFront()) {\n  moveUp();|\n}'],
    ['javascript', 'if (a) {|\n}', 'if', 'if (a) {\n  if (|) {\n    \n  }\n}'],
    ['javascript', 'if (a) {\n}|', 'else', 'if (a) {\n} else {\n  |\n}'],
    ['javascript', 'if (|) {', 'inFront(), &&, inFront()', 'if (inFront() && inFront()|) {'],
    ['python', '|', 'while, not in_front(), move_up()', 'while not in_front():\n    move_up()|'],
    ['python', 'if a:\n    b()|', 'elif', 'if a:\n    b()\nelif |:\n    '],
  ])('in %s takes %j, by %s, to %j', (language, before, clicks, expected) => {
    expect(after(language, before, clicks)).toBe(expected)
  })
})
