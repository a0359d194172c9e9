import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import samples from '../../../../tests/fixtures/striker/mistakes.json'
import { applyFix, check } from '../../../../tests/support/judge'
import { solution } from '../../../../tests/support/striker'
import { decodeProgram } from '../../../host/formats/program-file'

/** For each sample that fails: its kind, and a part of its message. */
const ANSWERS = {
  'wrong letter case': ['runtime', 'Capital letters matter: write `moveRight`'],
  'misspelt command': ['runtime', 'Did you mean `shootBall`'],
  'command without brackets': ['short', 'Write `moveRight()`'],
  'question without brackets': ['blocked', 'Write `inFront()`'],
  'a number that the command does not take': ['short', 'takes no number'],
  'brace never closed': ['syntax', '`{` is never closed'],
  'bracket never closed': ['syntax', '`(` is never closed'],
  'two commands run together': ['syntax', 'on a new line'],
  'semicolon after a condition': ['saved', 'ends the `if` early'],
  '= in a condition': ['saved', 'write `===`'],
  'else with a condition': ['syntax', 'write `else if`'],
  'Python habits': ['syntax', '`while (!inFront()) { … }`'],
  'variable never made': ['runtime', 'Create it first, with `let`'],
  '=+ for +=': ['limit', 'Write `+=`'],
  'loop that never acts': ['limit', 'nothing in it changes the answer'],
  'loop that never gets anywhere': ['limit', 'This loop never ends'],
  'command from another level': ['rule', 'is for penalties. Here you shoot with `shootBall()`'],
  'loop where loops are ruled out': ['rule', 'without loops'],
  'one step too few': ['short', 'one cell short'],
  'guessing the penalty': ['saved', 'Look before you shoot'],
  'empty program': ['no-shot', 'To begin'],
}

it.each(samples)('answers $name', async ({ name, level, code, passed, line, answer }) => {
  const verdict = await check(Number(level.at(-1)), decodeProgram(Buffer.from(code)).value)
  expect(verdict.passed).toBe(passed)
  if (passed) {
    expect(verdict.notes.map(({ fix }) => fix.label)).toEqual(
      answer.includes('tidy') ? ['Tidy up'] : [],
    )
  } else {
    const [kind, words] = ANSWERS[name]
    expect(verdict.problem).toMatchObject({
      kind,
      line: line ?? 1,
      message: expect.stringContaining(words),
    })
  }
})

it.each([
  [1, 'move_right()', 'moveRight()'],
  [
    3,
    'while (!inFront()) {\nmoveRight();\nmoveUp();',
    'while (!inFront()) {\nmoveRight();\n}\nmoveUp();',
  ],
  [
    3,
    'while (true) {\nif (inFront()) {\nmoveUp();\n}\n',
    'while (true) {\nif (inFront()) {\nmoveUp();\n}\n}\n',
  ],
  [1, 'moveRihgt()', 'moveRight()'],
  [1, 'move right()', 'moveRight()'],
  [1, 'moveUp():', 'moveUp();'],
  [1, 'moveUp{}', 'moveUp()'],
  [1, 'moveUp[];', 'moveUp();'],
  [1, '/ go\nmoveUp()', '// go\nmoveUp()'],
  [1, 'player.moveUp()', 'moveUp()'],
  [1, 'up++', 'let up = 0;\nup++'],
  [1, '```js\nmoveUp()\n```', 'moveUp()\n'],
  [1, '<script>\nmoveUp()\n</script>\n', 'moveUp()\n'],
  [1, 'shoot()', 'shootBall()'],
  [1, 'moveUp().', 'moveUp();'],
  [6, 'for (10) {}', 'for (let i = 0; i < 10; i++) {}'],
  [6, 'for (let i = 0; i < 3; i+) {}', 'for (let i = 0; i < 3; i++) {}'],
  [10, 'function step over() {}\nstep over()', 'function stepOver() {}\nstepOver()'],
  [1, 'let steps = 1\nstpes++', 'let steps = 1\nsteps++'],
  [1, 'moveRight(2);', 'moveRight();\nmoveRight();'],
  [1, 'moveRight);', 'moveRight();'],
  [1, 'moveRight(];', 'moveRight();'],
  [1, 'moveRight(;\nmoveUp();', 'moveRight();\nmoveUp();'],
  [1, 'moveRight());', 'moveRight();'],
  [1, 'moveUp()moveDown()', 'moveUp();\nmoveDown()'],
  [1, 'moveUp()\n}', 'moveUp()\n'],
  [1, 'moveUp() # go', 'moveUp() // go'],
  [1, 'print(1)', 'console.log(1)'],
  [1, 'function go() { moveUp() }\ngo', 'function go() { moveUp() }\ngo()'],
  [1, 'function go() { moveUp() }', 'function go() { moveUp() }\ngo();\n'],
  [
    1,
    'for i in range(5):\n  moveRight()\nshootBall()',
    'for (let i = 0; i < 5; i++) {\n  moveRight()\n}\nshootBall()',
  ],
  [1, 'move\u200bUp（）；\nmoveUP（）', 'move\u200bUp（）；\nmoveUp（）'],
  [3, 'let n = 0\nwhile (n =< 3) n++', 'let n = 0\nwhile (n <= 3) n++'],
  [3, 'let n = 0\nwhile (n => 3) n--', 'let n = 0\nwhile (n >= 3) n--'],
  [3, 'for (let i = 0, i < 3, i++) {}', 'for (let i = 0; i < 3; i++) {}'],
  [
    3,
    'if (inFront())\n  moveUp()\n  moveLeft()\nmoveRight()',
    'if (inFront()) {\n  moveUp()\n  moveLeft()\n}\nmoveRight()',
  ],
  [3, 'While (!inFront()) {\n}', 'while (!inFront()) {\n}'],
  [3, 'whlie (!inFront()) {\n}', 'while (!inFront()) {\n}'],
  [3, 'while !inFront() {\n}', 'while (!inFront()) {\n}'],
  [3, 'while (!inFront() {\n  moveRight();\n}', 'while (!inFront()) {\n  moveRight();\n}'],
  [3, 'while (not inFront()) {}', 'while (! inFront()) {}'],
  [3, 'while (True) moveRight()', 'while (true) moveRight()'],
  [3, 'while (!inFront()); {\n  moveRight();\n}', 'while (!inFront()) {\n  moveRight();\n}'],
  [3, 'while (inFront == false) moveRight()', 'while (inFront() == false) moveRight()'],
  [3, 'while (inFront() == "false") moveRight()', 'while (inFront() == false) moveRight()'],
  [3, 'while (inFront() = false) {}', 'while (inFront() === false) {}'],
  [
    3,
    'while (true) {\n  if (inFront()) {\n    wait();\n}',
    'while (true) {\n  if (inFront()) {\n    wait();\n  }\n}',
  ],
  [3, 'let n = 3\nwhile (n) n =- 1', 'let n = 3\nwhile (n) n -= 1'],
  [
    4,
    'let left = lookLeft\nif (left) shootRight()\nelse shootLeft()',
    'let left = lookLeft()\nif (left) shootRight()\nelse shootLeft()',
  ],
  [
    4,
    'if (lookLeft()) {\n} elseif (lookRight()) {\n}',
    'if (lookLeft()) {\n} else if (lookRight()) {\n}',
  ],
  [
    4,
    'if (lookLeft()) shootRight()\nelse (lookRight())\n{ shootMiddle() }\nshootLeft()',
    'if (lookLeft()) shootRight()\nelse if (lookRight())\n{ shootMiddle() }\nshootLeft()',
  ],
  [4, 'if (lookLeft()); {\n} else {\n}', 'if (lookLeft()) {\n} else {\n}'],
  [4, 'if (lookLeft()) {\n}; else {\n}', 'if (lookLeft()) {\n} else {\n}'],
])('on level %i mends %j', async (level, code, mended) => {
  const { problem } = await check(level, code)
  expect(problem.fix && applyFix(code, problem.fix), problem.message).toBe(mended)
})

it.each([
  ['while () {\n}', 1, 'needs a question'],
  ['\nlet a = "goal', 2, 'needs a quote'],
  ['let a = 1\nlet a = 2', 2, 'made already'],
  ['const a = 1\na++', 2, 'cannot change'],
  ['a++\nlet a = 1', 1, 'before the line that makes it'],
  ['{ let a = 1 }\nconsole.log(a)', 2, 'other curly brackets'],
  ['moveUp()\nelse {}', 2, 'straight after'],
  ['function t() {\n  t();\n}', 1, 'outside its curly brackets'],
  ['moveUp()\njump()', 2, 'There is no command `jump`'],
  ['repeat (5) {\n  moveRight()\n}', 1, 'no `repeat`'],
  ['moveRight() x5', 1, 'does not repeat'],
  ['moveRight() * 5', 1, 'does not repeat'],
  ['import fs from "fs"', 1, 'stands alone'],
  ['moveUp(⚽)', 1, 'did not expect `⚽`'],
  ['async function go() {\n  null.ball\n}\ngo()', 2, 'no `.ball`'],
  ['moveLeft()\nmoveRight(5)', 1, 'ran off the pitch'],
  [`${'['.repeat(20000)}${']'.repeat(20000)}`, 1, 'too many brackets'],
])('explains mistake %#', async (code, line, words) => {
  expect((await check(1, code)).problem).toMatchObject({
    line,
    message: expect.stringContaining(words),
  })
})

it('lets a program with a warning pass, and says so', async () => {
  const verdict = await check(1, `moveUp;\n${solution(1)}`)
  expect(verdict).toMatchObject({ passed: true, problem: null, notes: [{ line: 1 }] })
})

describe('odd characters', () => {
  it('are understood anywhere, and tidied back to the clean program', async () => {
    const clean = solution(3)
    const widen = (letter) =>
      /[!-~]/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) + 0xfee0) : letter
    const spoilers = [
      widen,
      (letter) => letter.replace(' ', '\u00a0'),
      ...['\u200b', '\u200d', '\u00ad', '\ufeff'].map((odd) => (letter) => odd + letter),
    ]
    const spoils = fc.array(fc.tuple(fc.nat(clean.length - 1), fc.constantFrom(...spoilers)))
    await fc.assert(
      fc.asyncProperty(spoils, async (changes) => {
        const letters = clean.split('')
        for (const [index, spoil] of changes) letters[index] = spoil(clean[index])
        const code = letters.join('')
        const { passed, notes } = await check(3, code)
        expect(passed).toBe(true)
        expect(notes[0] ? applyFix(code, notes[0].fix) : code).toBe(clean)
      }),
      { numRuns: 40 },
    )
  })

  it('are left alone in strings and comments', async () => {
    const { trace } = await check(1, '// it’s\nconsole.log(“it’s（”, "“a”")')
    expect(trace.output).toEqual(['it’s（ “a”'])
  })
})

it('gives any damaged program a verdict whose places are inside it', async () => {
  const damage = fc.tuple(
    fc.integer({ min: 1, max: 5 }),
    fc.nat(90),
    fc.nat(4),
    fc.constantFrom('', ...'(){};:=!#"`/\\\n “'),
  )
  await fc.assert(
    fc.asyncProperty(damage, async ([level, at, cut, insert]) => {
      const code = solution(level).slice(0, at) + insert + solution(level).slice(at + cut)
      const { passed, problem } = await check(level, code)
      expect(passed).toBe(problem === null)
      for (const { from, to } of problem ? [problem, ...(problem.fix?.edits ?? [])] : []) {
        expect(0 <= from && from <= to && to <= code.length).toBe(true)
      }
    }),
    { numRuns: 200 },
  )
})

it.each([
  [6, 'for (let i = 0; i > 10; i++) moveRight()\nshootBall()', true],
  [3, 'while (inFront()) {\n  moveRight()\n}\nshootBall()', true],
  [6, 'for (let i = 0; i < 1; i++) moveRight()\nwhile (inFront()) wait()\nshootBall()', false],
])('on level %i, says whether the loop of %j never went round', async (level, code, idle) => {
  const { message } = (await check(level, code)).problem
  expect(message.endsWith('The loop on line 1 did not go round even once.')).toBe(idle)
})

it('does not take a misspelt `of` for half of a name', async () => {
  const { problem } = await check(22, 'for (const mate off teamMates()) {}')
  expect(problem.message).not.toContain('one word')
})
