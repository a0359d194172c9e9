import fc from 'fast-check'
import { expect, it } from 'vitest'
import { applyFix, judgeIn, RAW_WORDS } from '../../../../tests/support/judge'
import { solution } from '../../../../tests/support/striker'

const { check, playGame } = judgeIn('python')

const RUN = 'for i in range(5):\n    move_right()\n'
const SHOOT = 'shoot_ball()\n'
const broken = (level, right, wrong) => [level, solution(level, 'py').replaceAll(right, wrong)]

it.each([
  ['no indent', ...broken(3, '    move', 'move'), 2, 'must be indented'],
  [
    'no indents in a function',
    ...broken(10, /^ {4}(?=move_(?:up|down)|move_right\(\)\n {4})/gm, ''),
    2,
    'must be indented',
  ],
  ['a stray indent', ...broken(1, 'shoot', ' shoot'), 6, 'line above does not end in `:`'],
  ['an uneven indent', ...broken(7, '    move_up', '     move_up'), 4, 'not lined up'],
  ['a tab among spaces', ...broken(7, '    move_up', '\tmove_up'), 4, 'tabs'],
  ['a shot inside the loop', 1, `${RUN}    ${SHOOT}`, 3, 'inside the loop'],
  ['an `else` out of line', ...broken(14, 'else', '    else'), 5, 'line up exactly'],
  ['a missing colon', ...broken(3, ':', ''), 1, 'must end with a colon'],
  ['`=` for `==`', ...broken(4, 'if look_left()', 'if look_left() = True'), 1, 'write `==`'],
  ['`==` for `=`', ...broken(17, 'rows += 1', 'rows == rows + 1'), 4, 'only compares'],
  ['`else if`', ...broken(4, 'elif', 'else if'), 3, '`elif`'],
  ['`else` that asks', ...broken(4, 'elif look_m', 'else look_m'), 3, 'cannot ask'],
  ['`true`', ...broken(3, 'not in_front()', 'in_front() != true'), 1, '`True`'],
  ['`&&`', ...broken(14, 'and', '&&'), 1, 'Write `and`'],
  [
    '`!` and `||`',
    16,
    solution(16, 'py').replaceAll('not ', '!').replace(' or ', '||'),
    1,
    'Write `not`',
  ],
  ['`++`', ...broken(17, ' += 1', '++'), 4, '`+= 1`'],
  ['`let`', ...broken(17, 'rows = 0', 'let rows = 0'), 1, 'Write `rows = 0`'],
  ['a `//` comment', 1, `// Run\n${RUN}${SHOOT}`, 1, 'starts with `#`'],
  [
    'braces',
    3,
    solution(3, 'py').replace(':\n    move_right()', ' {\n    move_right()\n}'),
    1,
    'no curly brackets',
  ],
  ['a whole program in JavaScript', 24, solution(24), 1, 'no curly brackets'],
  ['a command with no brackets', ...broken(1, 'shoot_ball()', 'shoot_ball'), 6, 'round brackets'],
  ['a question with no brackets', ...broken(3, 'in_front()', 'in_front'), 1, 'round brackets'],
  ['`moveRight`', 1, solution(1), 1, 'In Python, write `move_right`'],
  ['`move right`', 1, RUN.replace('_', ' ') + SHOOT, 2, 'one word'],
  ['a count in the brackets', 1, `move_right(5)\n${SHOOT}`, 1, 'range(5)'],
  ['`for` over a number', 1, RUN.replace('range(5)', '5') + SHOOT, 1, 'range(5)'],
  ['`repeat`', 1, RUN.replace('for i in range(5)', 'repeat 5') + SHOOT, 1, 'range(5)'],
  [
    'a variable changed in a function',
    1,
    `n = 0\ndef run():\n    n += 1\n    move_right()\nwhile n < 5:\n    run()\n${SHOOT}`,
    3,
    '`global n`',
  ],
  [
    'a variable set in a function',
    1,
    `n = 0\ndef plan():\n    n = 5\nplan()\n${RUN.replace('5', 'n')}${SHOOT}`,
    3,
    '`global n`',
  ],
  [
    'a variable made in a function',
    1,
    `def plan():\n    n = 5\nplan()\n${RUN.replace('5', 'n')}${SHOOT}`,
    4,
    'exists only there',
  ],
  [
    'a function below its call',
    1,
    `run()\n${SHOOT}def run():\n    for i in range(5): move_right()\n`,
    1,
    'before the line that makes it',
  ],
  [
    'a function that is never called',
    1,
    `def run():\n    for i in range(5): move_right()\n${SHOOT}`,
    1,
    'never used',
  ],
  ['a function with no `def`', ...broken(10, 'def ', ''), 1, 'the word `def`'],
  [
    'a counter that never changes',
    1,
    `n = 0\nwhile n < 5:\n    move_right()\n${SHOOT}`,
    2,
    'Nothing in this loop changes `n`',
  ],
  ['`push`', ...broken(23, 'append', 'push'), 7, '`.append`'],
  ['a missing import', 1, `random.seed(1)\n${RUN}${SHOOT}`, 1, 'import random'],
  ['a missing comma', ...broken(21, '4, 7', '4 7'), 1, 'comma'],
  ['an unfinished text', 1, `print("go)\n${RUN}${SHOOT}`, 1, 'no " to end it'],
  ['`print` with no brackets', 1, `print "go"\n${RUN}${SHOOT}`, 1, 'between round brackets'],
  ['the marks of a chat', 1, `\`\`\`python\n${RUN}${SHOOT}\`\`\``, 1, 'is not Python'],
])('names and mends %s', async (_, level, code, line, words) => {
  const { problem } = await check(level, code, 'none')
  expect(problem).toMatchObject({ line, message: expect.stringContaining(words) })
  expect((await check(level, applyFix(code, problem.fix), 'none')).problem).toBeNull()
})

it.each([
  ['name = input("Who?")', 'runtime', 'Nobody can type'],
  ['import turtle', 'runtime', 'no `turtle` to import'],
  ['from math import root', 'runtime', 'has no `root`'],
  ['open("notes.txt")', 'runtime', 'no files'],
  ['print("ticks: " + 3)', 'runtime', '`str()`'],
  ['[1][1]', 'runtime', 'counted from 0'],
  ['1 / 0', 'runtime', 'divides by 0'],
  ['def f(n): pass\nf()', 'runtime', 'a value for `n`'],
  ['import random\nrandom.choice([])', 'runtime', 'empty'],
  ['int("five")', 'runtime', 'not one that can be used'],
  ['look_left()', 'rule', 'Here you look with `in_front()`'],
  ['while :\n    wait()', 'syntax', 'needs a question'],
  ['if in_front():\n', 'syntax', 'nothing under it'],
  ['return 1', 'syntax', 'only inside a function'],
  ['pass = 1', 'syntax', 'own words'],
  ['x = ', 'syntax', 'stops too soon'],
  ['x = "\0"', 'syntax', 'Python'],
  ['# Nothing yet', 'no-shot', 'such as `move_right()`'],
  ['move_up()', 'no-shot', 'gets to `shoot_ball()`'],
])('has plain words for %j', async (code, kind, words) => {
  const { problem } = await check(5, code, 'none')
  expect(problem).toMatchObject({ kind, message: expect.stringContaining(words) })
  expect(problem.message).not.toMatch(RAW_WORDS)
})

it('quotes an error that the program raises itself, at its own line', async () => {
  const { problem } = await check(1, 'def f():\n    raise ValueError("oops")\nf()')
  expect(problem).toMatchObject({ line: 2, message: 'The program stopped with an error: oops' })
})

it('understands curly quotes and the spaces of a word processor', async () => {
  const { passed, notes } = await check(1, `print(“go”)\n${RUN.replaceAll(' ', '\u00a0')}${SHOOT}`)
  expect([passed, notes[0].fix.label]).toEqual([true, 'Tidy up'])
})

it.each([
  ['print(look().max_health)', 'print(look()["max_health"])'],
  ['print(look()["maxHealth"])', 'print(look()["max_health"])'],
  ['move(right)', 'move("right")'],
])('mends %j in a bot', async (code, mended) => {
  const rest = '\nmove_down()'
  const { problem } = await playGame('escape/classic', code + rest)
  expect(applyFix(code + rest, problem.fix)).toBe(mended + rest)
})

it('has a place and plain words for any damage to a solution', async () => {
  const junk = fc.constantFrom(
    ...'()[]{}:;,.="\'\\#\n\t é🙂',
    '',
    '\n  ',
    ' if ',
    'else',
    'def ',
    '1',
    'return',
    '"""',
  )
  const edit = fc.tuple(fc.nat(500), fc.nat(4), junk)
  const property = fc.asyncProperty(
    fc.constantFrom(4, 14, 19, 20, 23),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    async (level, edits) => {
      const code = edits.reduce(
        (text, [place, length, insert]) => {
          const from = place % text.length
          return text.slice(0, from) + insert + text.slice(from + length)
        },
        solution(level, 'py'),
      )
      const { problem } = await check(level, code, 'none')
      if (!problem) return
      expect(problem.message).not.toMatch(RAW_WORDS)
      expect(problem.message).not.toMatch(/200 deep|could not carry|``|undefined/)
      expect([0, problem.from, problem.to, code.length].toSorted((a, b) => a - b)).toEqual([
        0,
        problem.from,
        problem.to,
        code.length,
      ])
    },
  )
  await fc.assert(property, { numRuns: 40 })
})
