import { describe, expect, it } from 'vitest'
import { clickingIn } from '../../../../../tests/support/clicking'
import { python } from '.'

const { after, itTakes } = clickingIn('python', python)

/** Two spaces in a drawing are one indent. */
const wide = (cases) =>
  cases.map(([before, clicks, expected]) => [
    before.replaceAll('  ', '    '),
    clicks,
    expected.replaceAll('  ', '    '),
  ])

describe('the palette', () => {
  itTakes(
    wide([
      ['|', 'a(), b()', 'a()\nb()|'],
      ['|a()', 'b()', 'b()|\na()'],
      ['|', 'while', 'while |:\n  '],
      ['|', 'while, not q?, a(), next, b()', 'while not q():\n  a()\nb()|'],
      ['|', 'while, a(), q?', 'while q():|\n  a()'],
      ['while q():\n  a()|', 'r?', 'while r():|\n  a()'],
      [
        '|',
        'while, q?, if, r?, a(), next, b(), next, c()',
        'while q():\n  if r():\n    a()\n  b()\nc()|',
      ],
      [
        '|',
        'if, q?, a(), else, c(), elif, r?, b()',
        'if q():\n  a()\nelif r():\n  b()|\nelse:\n  c()',
      ],
      ['|', 'while, q?, and, not q?, or, r?, a()', 'while q() and not q() or r():\n  a()|'],
      ['|', 'for, +1, for, a(), −1', 'for i in range(4):\n  for j in range(2):\n    a()|'],
      ['|', 'def, type hop, a(), next, hop()', 'def hop():\n  a()\nhop()|'],
      [
        '|',
        'def(n), return, type n, next, go(), trick(), +1',
        'def trick(n):\n  return n\ngo(trick(1|))',
      ],
      ['|', 'variable, type rows, rows += 1', 'rows = 0\nrows += 1|'],
      [
        '|',
        'list, type 4, for…in, go(), type item',
        'numbers = [4]\nfor item in numbers:\n  go(item|)',
      ],
      ['|', 'list, numbers.append(), +1', 'numbers = []\nnumbers.append(1|)'],
      ['|', 'if, can(), +1', 'if can(1|):\n  '],
    ]),
  )

  it.each([
    ['|', 'q?', 'goes in a `while`'],
    ['a()|', 'else', 'after an `if`'],
    ['if q():\n    a()\nelse:\n    b()|', 'else', 'already'],
    ['|', 'while, and', 'between two questions'],
    ['|', 'return', 'in a function'],
  ])('gives a tip for %j and %s', (before, clicks, words) => {
    expect(after(before, clicks)).toContain(words)
  })
})

describe('the line tools', () => {
  itTakes(
    wide([
      ['while q():\n  a()|\nb()', 'next', 'while q():\n  a()\n|\nb()'],
      ['while q():\n  a()\n  b()|', 'down', 'while q():\n  a()\nb()|'],
      ['while q():\n  a()\nb()|', 'up', 'while q():\n  a()\n  b()|'],
      ['while q():\n  b()|\n  a()', 'up', 'b()|\nwhile q():\n  a()'],
      ['b()|\nwhile q():\n  a()', 'down', 'while q():\n  b()|\n  a()'],
      ['if q():\n  a()\n  b()|\nelse:\n  c()', 'down', 'if q():\n  a()\nelse:\n  b()|\n  c()'],
      ['if q():\n  a()\nelse:\n  b()|\n  c()', 'up', 'if q():\n  a()\n  b()|\nelse:\n  c()'],
      ['c()\nif q():\n  a()\nelse:|\n  b()', 'up', 'if q():|\n  a()\nelse:\n  b()\nc()'],
      ['c()\nwhile q():|\n  a()\nb()', 'delete', 'c()|\nb()'],
      ['if q():|\n  a()\nelif r():\n  b()', 'delete', 'if r():|\n  b()'],
      ['if q():|\n  a()\nelse:\n  b()\n  c()', 'delete', 'b()|\nc()'],
      [
        'if q():\n  a()\nelif r():|\n  b()\nelse:\n  c()',
        'delete',
        'if q():\n  a()|\nelse:\n  c()',
      ],
    ]),
  )
})
