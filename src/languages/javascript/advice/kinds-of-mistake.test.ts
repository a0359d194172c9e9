import { describe, expect, it } from 'vitest'
import samples from '../../../../tests/fixtures/striker/more-mistakes.json'
import { applyFix, check, RAW_WORDS } from '../../../../tests/support/judge'
import { LAYOUTS } from '../../../../tests/support/typos'
import { solution } from '../../../../tests/support/striker'

/** The samples whose fix cannot make them pass, since they are no whole solution or have no fix. */
const NOT_MENDED = [
  'a word of a command',
  'a word of a command, with no brackets',
  'a harmless slip before the real fault',
  'in for of',
  'a long counted loop is called endless',
]

describe.each(samples)('$name', ({ name, level: id, code, line, mentions }) => {
  const level = Number(id.split('/')[1])
  const layouts = Object.entries(LAYOUTS).filter(
    ([layout], index) => index === 0 || LAYOUTS[layout](code) !== code,
  )

  it.each(layouts)('is answered when written %s', async (layout, write) => {
    const written = write(code)
    const { problem } = await check(level, written)
    for (const words of mentions) expect(problem.message).toContain(words)
    expect(problem.message).not.toMatch(RAW_WORDS)
    if (written.split('\n').length === code.split('\n').length) expect(problem.line).toBe(line)
    if (NOT_MENDED.includes(name)) return
    expect(problem.fix, problem.message).toBeDefined()
    expect((await check(level, applyFix(written, problem.fix))).problem).toBeNull()
  })
})

/** A level's solution, with every `right` in it changed to `wrong`. */
function spoilt(level, right, wrong) {
  expect(solution(level)).toContain(right)
  return solution(level).replaceAll(right, wrong)
}

// Each row has a level, a part of its solution, what was written instead, the line and the words.
const SYNTAX = [
  [10, 'function dodge()', 'function dodge', 1, 'round brackets after its name'],
  [10, 'function dodge', 'dodge', 1, 'start with the word `function`'],
  [12, 'function run', 'run', 1, 'start with the word `function`'],
  [11, 'function', 'void', 1, 'Write `function`'],
  [11, 'function', 'def', 1, 'Write `function`'],
  [12, 'run(cells)', 'run(int cells)', 1, 'needs no `int`'],
  [6, 'let i', 'int i', 1, 'Write `let`'],
  [17, 'let rows', 'int rows', 1, 'Write `let`'],
  [21, '4, 7, 3, 8, 5', '4 7 3 8 5', 1, 'comma'],
  [21, '7, 3', '7 3', 1, 'comma'],
  [19, 'a, b', 'a b', 1, 'comma'],
  [24, '7, 9', '7 9', 23, 'comma'],
  [17, 'rows = 0', 'rows == 0', 1, 'one `=`'],
  [6, 'i = 0', 'i === 0', 1, 'one `=`'],
  [20, 'cells = 0', 'cells 0', 2, 'one `=`'],
  [6, '; i++', '', 1, 'three parts'],
  [7, 'let i = 0; ', '', 4, 'three parts'],
  [7, '0; i <', '0 i <', 4, 'three parts'],
  [7, '4; i++', '4 i++', 4, 'three parts'],
  [14, 'isAbove() && isBelow()', 'isAbove()) && (isBelow()', 1, 'one pair of round brackets'],
  [15, 'inFront() || keeperAhead()', 'inFront()) || (keeperAhead()', 4, 'one pair'],
  [18, 'above > below', 'above) > (below', 12, 'one pair'],
  [4, 'else if (lookRight', 'if else (lookRight', 5, '`else if`'],
  [5, 'inFront()) {', 'inFront()) do {', 2, 'no `do`'],
  [6, 'i++) {', 'i++) do {', 1, 'no `do`'],
  [14, 'if (isAbove()) {', 'if (isAbove()) then {', 4, 'no `then`'],
  [14, '&&', '&amp;&amp;', 1, '`&amp;`'],
  [18, '>', '&gt;', 12, '`&gt;`'],
  [8, '<', '&lt;', 1, '`&lt;`'],
  [14, '} else', 'else', 6, 'before `else`'],
  [18, '} else', '  else', 14, 'before `else`'],
  [17, 'rows', 'rows-up', 1, '`rowsUp`'],
  [11, 'cross', 'cross-the-lane', 1, '`crossTheLane`'],
  [17, 'rows', 'rows up', 1, '`rowsUp`'],
  [11, 'cross', 'do', 1, 'keeps the word `do`'],
  [17, 'rows', 'new', 1, 'keeps the word `new`'],
  [12, 'cells', 'case', 1, 'keeps the word `case`'],
  [20, 'top', 'default', 12, 'keeps the word `default`'],
  [11, 'cross', '3steps', 1, 'cannot start with a number'],
  [17, '  rows++;\n}', '  rows++;\n  }\n}', 5, 'ends its block too early'],
  [20, '    moveLeft();\n', '    moveLeft();\n    }\n', 9, 'ends its block too early'],
  [3, '(!inFront()) {\n  moveRight();\n}', '(!inFront() { moveRight(); }', 1, 'never closed'],
  [3, '{\n  moveRight();\n}', '{ moveRight();', 1, 'never closed'],
]

const NAMES = [
  [2, 'moveUp()', 'move(up)', 1, '`moveUp()`'],
  [2, 'moveDown()', 'move("down")', 8, '`moveDown()`'],
  [2, 'moveUp()', 'move.up()', 1, '`moveUp`'],
  [2, 'moveUp', 'up', 1, '`moveUp()`'],
  [2, 'moveDown', 'goDown', 8, '`moveDown()`'],
  [20, 'moveLeft', 'left', 8, '`moveLeft()`'],
  [19, 'passTo', 'pass', 7, '`passTo()`'],
  [3, 'shootBall()', 'shoot', 8, '`shootBall()`'],
  [3, 'shootBall()', 'shootball', 8, 'shootBall'],
  [2, 'moveUp()', 'up', 1, '`moveUp()`'],
  [20, 'cells++', 'cell++', 5, '`cells`'],
  [18, 'below++', 'belwo = below + 1', 9, '`below`'],
  [17, 'rows++', 'row = rows + 1', 4, '`rows`'],
  [13, 'beat(defenders)', 'beat()', 6, 'round brackets'],
  [19, 'free(a, b)', 'free(a)', 3, 'round brackets'],
  [24, '(low, high)', '(high)', 3, 'round brackets'],
  [14, 'if (isAbove())', 'let isAbove = isAbove();\nif (isAbove)', 4, 'hides it'],
  [17, 'rows', 'moveUp', 1, 'hides it'],
  [11, 'cross', 'wait', 1, 'hides it'],
  [13, 'beat', 'moveUp', 1, 'hides it'],
  [17, 'let rows', 'const rows', 4, '`const`'],
  [11, 'cross();\nmoveUp', 'function cross() {}\ncross();\nmoveUp', 9, 'replaces it'],
]

const LOGIC = [
  [23, 'push(cells)', 'push = cells', 8, '`runs.push(cells)`'],
  [23, 'push(cells)', 'push[cells]', 8, '`runs.push(cells)`'],
  [23, 'push', 'add', 8, '`push`'],
  [23, 'push', 'Push', 8, '`push`'],
  [23, 'runs = []', 'runs', 1, '`= []`'],
  [20, 'cells = 0', 'cells', 2, '`= 0`'],
  [18, 'below = 0', 'below', 2, '`= 0`'],
  ...['lenth', 'Length', 'size', 'size()', 'length()'].map((part) => [
    21,
    'let shirt of move) {\n  passTo(shirt)',
    `let i = 0; i < move.${part}; i++) {\n  passTo(move[i])`,
    2,
    '`length`',
  ]),
  [22, ' of ', ' in ', 1, 'write `of`'],
  [23, ' of ', ' in ', 11, 'write `of`'],
  [21, ' of ', ' in ', 2, 'write `of`'],
  [22, 'teamMates()', 'teamMates', 1, '`teamMates()`'],
  [24, 'j++', 'i++', 18, '`j++`'],
  [8, 'j < 4', 'i < 4', 2, 'asks about `i`'],
  [7, 'i++', 'i + 1', 4, '`+=`'],
  [7, 'i < 4', '4', 4, '`i < 4`'],
  [12, 'i < cells', 'cells', 2, '`i < cells`'],
  [6, 'i < 10', 'i = 10', 1, '`i < 10`'],
  [6, 'i < 10', 'i == 10', 1, '`i < 10`'],
  [6, 'i < 10', 'i > 10', 1, 'counts up'],
  [8, 'let j = 0; j < 4; j++', 'i = 0; i < 4; i++', 2, 'share one counter'],
  [15, ' ||', ',', 4, '`||`'],
  [16, ' &&', ',', 1, '`&&`'],
  [20, 'cells++', 'let cells = cells + 1', 5, 'leave out the `let`'],
  [18, 'above++', 'let above = above + 1', 6, 'leave out the `let`'],
  [17, 'rows++', 'rows + 1', 4, '`+=`'],
  [7, 'for (let i = 0; i < 4; i++)', 'let left = 4;\nwhile (left > 0)', 5, 'changes `left`'],
  [6, 'while (keeperAhead())', 'let shut = keeperAhead();\nwhile (shut)', 5, 'changes `shut`'],
  [15, ' || ', ') {\n  wait();\n}\nwhile (', 7, '`||`'],
  [24, ' || ', ') {\n  wait();\n}\nwhile (', 28, '`||`'],
]

const ORDER = [
  [3, '}\nmoveUp();', '  moveUp();\n}', 3, 'inside the loop'],
  [
    3,
    '}\nmoveUp();\nmoveRight();\nmoveRight();\nmoveDown();\nshootBall();',
    '  moveUp();\n  moveRight();\n  moveRight();\n  moveDown();\n  shootBall();\n}',
    3,
    'inside the loop',
  ],
  [17, '  rows++;\n}', '}\nrows++;', 5, 'outside the loop'],
  [17, 'let rows = 0;\nwhile (inFront()) {', 'while (inFront()) {\n  let rows = 0;', 2, 'above it'],
  [6, '  wait();\n}', '}\nwait();', 6, 'outside the loop'],
  [10, '}\ndodge();\nwhile', '  dodge();\n}\nwhile', 6, 'inside the function'],
  [1, 'moveRight();\nshootBall();', 'shootBall();\nmoveRight();', 5, 'after it never happen'],
  [2, 'moveDown();\nshootBall();', 'shootBall();\nmoveDown();', 8, 'after it never happen'],
  [
    3,
    'moveUp();\nmoveRight();\nmoveRight();\nmoveDown();',
    'function dodge() {\n  moveUp();\n  moveRight();\n  moveRight();\n  moveDown();\n}',
    4,
    'never used',
  ],
]

describe.each(Object.entries({ SYNTAX, NAMES, LOGIC, ORDER }))('a mistake of %s', (_, rows) => {
  it.each(rows)(
    'on level %i, with %j as %j, is mended',
    async (level, right, wrong, line, words) => {
      for (const [layout, write] of Object.entries(LAYOUTS)) {
        const code = write(spoilt(level, right, wrong))
        const { problem } = await check(level, code)
        if (layout === 'as taught') {
          expect(problem).toMatchObject({ line, message: expect.stringContaining(words) })
        }
        expect(problem.fix, `${layout}: ${problem.message}`).toBeDefined()
        expect((await check(level, applyFix(code, problem.fix))).problem, layout).toBeNull()
      }
    },
  )
})

it('says when the place for a brace is a guess', async () => {
  const lost = spoilt(3, '}\n', '')
  expect((await check(3, lost)).problem.message).not.toContain('guess')
  expect((await check(3, LAYOUTS['no indents'](lost))).problem.message).toContain('guess')
})

it.each([
  ['{\\rtf1\\ansi moveRight();\\par}', 'rich text'],
  ['\n<p>moveRight();<br />shootBall();</p>', 'web page'],
  ['<?xml version="1.0"?>\n<html><body>moveRight()</body></html>', 'web page'],
])('says what %j is', async (code, words) => {
  expect((await check(1, code)).problem.message).toContain(words)
})

it('understands the angle brackets of a Chinese keyboard', async () => {
  const code = spoilt(6, '<', '《')
  const { passed, notes } = await check(6, code)
  expect(passed).toBe(true)
  expect(applyFix(code, notes[0].fix)).toBe(solution(6))
})

it.each([
  'for (const n of 5) wait()',
  'const [a] = null',
  'let a; a[0]',
  'let a; a.b = 1',
  'let a = 5; a()',
  'new Math()',
  'new Array(-1)',
  '(1).toFixed(200)',
  'JSON.parse("{")',
  '1n + 1',
  '"a" in 5',
  'new RegExp("(")',
  'eval("(")',
  'break',
  '1++',
  'let a = 1x',
  '/(/',
  '"\\u{"',
  'function f() { await wait() }',
  'class A { constructor() {} constructor() {} }',
])('has plain words for %j', async (code) => {
  const { problem } = await check(1, code)
  expect(problem.kind).toMatch(/syntax|runtime/)
  expect(problem.message).not.toMatch(RAW_WORDS)
})
