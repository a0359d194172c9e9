import { expect, it } from 'vitest'
import { SHAPES } from '../../../games/kit/teaching'
import { chipsFor } from './palette-chips'
import { deleteLine, insertion, nextLine } from './palette-edits'

const command = (kind, parameters) => (name) => ({ name, kind, parameters, help: '' })
const COMMANDS = [
  ...['a', 'b', 'c'].map(command('action', 0)),
  ...['q', 'r'].map(command('question', 0)),
  command('action', 1)('go'),
  command('question', 1)('can'),
]
const PALETTE = [...COMMANDS.map(({ name }) => name), '!q', 'go("up")', '!can("up")', ...SHAPES]

function plan(click) {
  if (click === 'next') return nextLine
  if (click === 'delete') return deleteLine
  if (click.startsWith('type ')) {
    const insert = click.slice(5)
    return (_, from) => ({ edit: { from, to: from, insert }, cursor: from + insert.length })
  }
  return (code, cursor) => {
    const label = click.replace('?', '()')
    return insertion(
      code,
      cursor,
      chipsFor(PALETTE, COMMANDS, code).find((chip) => chip.label === label),
    )
  }
}

/** `|` is the cursor. */
function after(drawing, clicks) {
  let code = drawing.replace('|', '')
  let at = drawing.indexOf('|')
  for (const click of clicks.split(', ')) {
    const { edit, cursor, tip } = plan(click)(code, at)
    if (tip) return tip
    code = code.slice(0, edit.from) + edit.insert + code.slice(edit.to)
    at = cursor
  }
  return `${code.slice(0, at)}|${code.slice(at)}`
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
  ['|', 'for', 'for (let i = 0; i < |; i++) {\n  \n}'],
  [
    '|',
    'for, for, type 2, a(), next, b()',
    'for (let i = 0; i < ; i++) {\n  for (let j = 0; j < 2; j++) {\n    a();\n  }\n  b();|\n}',
  ],
  [
    'for (let i = 0; i < 2; i++) {\n}|',
    'for',
    'for (let i = 0; i < 2; i++) {\n}\nfor (let i = 0; i < |; i++) {\n  \n}',
  ],
  ['|', 'function, type hop, a(), next, hop()', 'function hop() {\n  a();\n}\nhop();|'],
  ['|', 'function(n), type run, a(), next, run()', 'function run(n) {\n  a();\n}\nrun(|);'],
  [
    '|',
    'function, type ok, return, q?, ||, r?, next, if, ok()',
    'function ok() {\n  return q() || r();\n}\nif (ok()) {\n  |\n}',
  ],
  ['function best() {}|', 'go(), best()', 'function best() {}\ngo(best());|'],
  ['|', 'while, q?, &&, !q?, a()', 'while (q() && !q()) {\n  a();|\n}'],
  ['|', 'if, can?, type 7, ||, can?', 'if (can(7) || can(|)) {\n  \n}'],
  ['|', 'if, !can("up"), go("up")', 'if (!can("up")) {\n  go("up");|\n}'],
  ['|', 'let, type n, n++', 'let n = 0;\nn++;|'],
  ['|', 'array, array, list.push()', 'let list = [];\nlet list2 = [];\nlist.push(|);'],
  ['|', 'for…of, q?', 'for (let item of q()) {\n  |\n}'],
  ['a();|', 'for, delete', 'a();|'],
  ['a();|', 'for…of, delete', 'a();|'],
  ['a();|', 'function, delete', 'a();|'],
  ['a();|', 'if, q?, &&, delete', 'a();|'],
])('takes %j, by %s, to %j', (before, clicks, expected) => {
  expect(after(before, clicks)).toBe(expected)
})

it('gives a tip where a click makes no sense', () => {
  expect(after('a();|', 'q?')).toContain('goes in a `while` or an `if`')
  expect(after('a();|', 'else')).toContain('comes after an `if`')
  expect(after('|', 'if, q?, else, else')).toContain('already has its `else`')
  expect(after('|', 'while, &&')).toContain('between two questions')
  expect(after('|', 'return')).toContain('goes in a function')
  expect(after('|', '++')).toContain('Make one with `let`')
  expect(after('|', 'push')).toContain('Make one first')
})
