import { expect, it } from 'vitest'
import { deleteLine, insertion, nextLine } from './palette-edits'

function plan(click) {
  if (click === 'next') return nextLine
  if (click === 'delete') return deleteLine
  const kind = click.endsWith('?') ? 'question' : click.endsWith(')') ? 'action' : 'shape'
  return (code, cursor) => insertion(code, cursor, { kind, text: click.replace('?', '()') })
}

/** `|` is the cursor. */
function after(drawing, clicks) {
  return clicks.split(', ').reduce((text, click) => {
    const code = text.replace('|', '')
    const { edit, cursor, tip } = plan(click)(code, text.indexOf('|'))
    if (tip) return tip
    const next = code.slice(0, edit.from) + edit.insert + code.slice(edit.to)
    return `${next.slice(0, cursor)}|${next.slice(cursor)}`
  }, drawing)
}

it.each([
  ['|', 'a(), b()', 'a();\nb();|'],
  ['a|();\nc();', 'b()', 'a();\nb();|\nc();'],
  ['|', 'while', 'while (|) {\n  \n}'],
  ['|', 'while, q?, a(), next, b()', 'while (q()) {\n  a();\n}\nb();|'],
  ['|', 'while, a(), q?', 'while (q()) {|\n  a();\n}'],
  [
    '|',
    'while, q?, if, r?, a(), next, b()',
    'while (q()) {\n  if (r()) {\n    a();\n  }\n  b();|\n}',
  ],
  [
    '|',
    'if, q?, a(), else if, r?, b(), else, c()',
    'if (q()) {\n  a();\n} else if (r()) {\n  b();\n} else {\n  c();|\n}',
  ],
  ['if (q()) {\n}\n|', 'else', 'if (q()) {\n} else {\n  |\n}\n'],
  ['if (q()) {|\n} else {\n}', 'else if', 'if (q()) {\n} else if (|) {\n  \n} else {\n}'],
  ['wh|ile (q()) {\n  a();\n}', '!q?', 'while (!q()) {|\n  a();\n}'],
  ['a();\nb();|\nc();', 'delete', 'a();|\nc();'],
  ['a();\nwhile (|) {\n  b();\n}', 'delete', 'a();|'],
  ['if (q()) {\n} else {|\n}', 'delete', 'if (q()) {\n}|'],
  ['if (q()) {\n} else if (|) {\n}', 'delete', 'if (q()) {\n}|'],
])('takes %j, by %s, to %j', (before, clicks, expected) => {
  expect(after(before, clicks)).toBe(expected)
})

it('gives a tip where a click makes no sense', () => {
  expect(after('a();|', 'q?')).toContain('goes in a `while` or an `if`')
  expect(after('a();|', 'else')).toContain('comes after an `if`')
  expect(after('|', 'if, q?, else, else')).toContain('already has its `else`')
})
