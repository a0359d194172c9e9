import { describe, expect, it } from 'vitest'
import { clickingIn } from '../../../../../tests/support/clicking'
import { javascript } from '.'

const { after, itTakes } = clickingIn('javascript', javascript)

itTakes([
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
  ['|', 'for', 'for (let i = 0; i < 3|; i++) {\n  \n}'],
  [
    '|',
    'for, for, type 2, a(), next, b()',
    'for (let i = 0; i < 3; i++) {\n  for (let j = 0; j < 2; j++) {\n    a();\n  }\n  b();|\n}',
  ],
  [
    'for (let i = 0; i < 2; i++) {\n}|',
    'for',
    'for (let i = 0; i < 2; i++) {\n}\nfor (let i = 0; i < 3|; i++) {\n  \n}',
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
])

describe('a wrong question is replaced', () => {
  itTakes([
    ['|', 'while, q?, r?', 'while (r()) {\n  |\n}'],
    ['|', 'while, q?, a(), !q?', 'while (!q()) {|\n  a();\n}'],
    ['|', 'while, q?, if, q?, r?', 'while (q()) {\n  if (r()) {\n    |\n  }\n}'],
    ['|', 'if, q?, else if, q?, r?', 'if (q()) {\n  \n} else if (r()) {\n  |\n}'],
    ['|', 'if, q?, &&, q?, r?', 'if (q() && r()) {\n  |\n}'],
    ['if (q|() && q()) {\n}', 'r?', 'if (r() && q()) {|\n}'],
    ['if (q|()) a()', 'r?', 'if (r()) a()|'],
    ['if (q|()) {\n}\nif () {\n}', 'r?', 'if (r()) {|\n}\nif () {\n}'],
    ['if (q() && ) {\n  a();|\n}', 'r?', 'if (q() && r()) {|\n  a();\n}'],
    ['function f() {\n  return q();|\n}', 'r?', 'function f() {\n  return r();|\n}'],
  ])

  it('but a typed comparison only from its own line', () => {
    expect(after('while (n < 3) {\n  a();|\n}', 'q?')).toContain('A question goes in')
    expect(after('while (n < 3) {|\n}', 'q?')).toBe('while (q()) {|\n}')
  })
})

describe('a line moves', () => {
  itTakes([
    ['|', 'while, q?, a(), b(), down', 'while (q()) {\n  a();\n}\nb();|'],
    ['|', 'while, q?, a(), up', 'a();|\nwhile (q()) {\n}'],
    ['if (q()) {\n}\na();|', 'up', 'if (q()) {\n  a();|\n}'],
    ['if (q()) {\n  a();|\n} else {\n}', 'down', 'if (q()) {\n} else {\n  a();|\n}'],
    ['a();|\nif (q()) { // why\n}', 'down', 'if (q()) { // why\n  a();|\n}'],
    [
      'if (q()) {\n  if (r()) {|\n    a();\n  }\n}',
      'down',
      'if (q()) {\n}\nif (r()) {|\n  a();\n}',
    ],
    ['a();\nif (q()) {\n} else if (r()) {|\n}', 'up', 'if (q()) {|\n} else if (r()) {\n}\na();'],
  ])
})

describe('a chip goes above a line from its start', () => {
  itTakes([
    ['|b();', 'a(), c()', 'a();\nc();|\nb();'],
    ['|b();', 'while', 'while (|) {\n  \n}\nb();'],
    ['if (q()) {\n  |b();\n}', 'a()', 'if (q()) {\n  a();|\n  b();\n}'],
    ['if (q()) {\n|}', 'a()', 'if (q()) {\n  a();|\n}'],
    ['a();|\nb();', 'delete, c()', 'c();|\nb();'],
  ])
})

describe('Delete line keeps what is not its own', () => {
  itTakes([
    [
      'if (q()) {\n} else if (r()) {|\n  a();\n} else if (!q()) {\n  b();\n} else {\n  c();\n}',
      'delete',
      'if (q()) {\n}| else if (!q()) {\n  b();\n} else {\n  c();\n}',
    ],
    ['if (q()) {|\n  a();\n} else if (r()) {\n  b();\n}', 'delete', 'if (r()) {|\n  b();\n}'],
    ['if (q()) {|\n  a();\n} else {\n  b();\n  c();\n}', 'delete', 'b();|\nc();'],
    ['a();\nif (q()) {|\n} else {\n  \n}', 'delete', 'a();|'],
    ['a();\n{|\n}\nb();', 'delete', 'a();|\nb();'],
    ['a();\nwhile (q()) {|\nb();', 'delete', 'a();|\nb();'],
  ])
})

describe('a number or a name needs no typing', () => {
  itTakes([
    ['|', 'for, +1, +1, a()', 'for (let i = 0; i < 5; i++) {\n  a();|\n}'],
    ['|', 'for, a(), −1, b()', 'for (let i = 0; i < 2; i++) {\n  a();\n  b();|\n}'],
    ['|', 'go(), +1, +1', 'go(2|);'],
    ['go(0);|', '−1', 'go(0|);'],
    ['|', 'let, let, count2++', 'let count = 0;\nlet count2 = 0;\ncount2++;|'],
    ['|', 'function, a(), next, trick()', 'function trick() {\n  a();\n}\ntrick();|'],
    ['|', 'array, for…of', 'let list = [];\nfor (let item of list|) {\n  \n}'],
    ['function f() {}|', 'for, f()', 'function f() {}\nfor (let i = 0; i < 3; i++) {\n  f();|\n}'],
    [
      'function f() { return 2 }|',
      'for, f()',
      'function f() { return 2 }\nfor (let i = 0; i < f(); i++) {\n  |\n}',
    ],
  ])
})

it('gives a tip where a click makes no sense', () => {
  expect(after('a();|', 'q?')).toContain('goes in a `while` or an `if`')
  expect(after('a();|', 'else')).toContain('comes after an `if`')
  expect(after('|', 'if, q?, else, else')).toContain('already has its `else`')
  expect(after('|', 'while, &&')).toContain('between two questions')
  expect(after('a();|', '+1')).toContain('changes a number')
  expect(after('a();|', 'up')).toContain('at the top')
  expect(after('a();|', 'down')).toContain('at the bottom')
  expect(after('|', 'return')).toContain('goes in a function')
  expect(after('|', '++')).toContain('Make one with `let`')
  expect(after('|', 'push')).toContain('Make one first')
})
