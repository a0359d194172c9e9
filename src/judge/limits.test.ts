import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { fixture } from '../../tests/support/folders'
import { check, playGame } from '../../tests/support/judge'
import { solution } from '../../tests/support/striker'
import { findCourse } from '../games/registry'
import { library } from '../host/library'
import { striker } from '../games/striker'
import { loadJavaScript } from '../languages/javascript'
import { explainFailure } from './advice/explain'
import { Attempt } from './attempt'
import { AttemptRunner } from './attempt-runner'

const SCORE = solution(1)
const engine = await loadJavaScript()

/** A small share of the limits ends a runaway sooner, in the same way. */
async function play(code, { course = striker, effort = 0.01, on = engine } = {}) {
  const level = library.findCodeLevel(course === striker ? 'striker/3' : 'escape/1').level
  const program = on.read(code, course, level).value
  const played = new AttemptRunner(program, { effort }).play(
    new Attempt(course, level.setups[0], course.bots && { seed: '1' }),
  )
  const { stop } = played
  const span = program.sites[stop.site]
  return {
    ...played,
    limit: stop.limit,
    line: span && program.source.place(span).line,
    message: stop.why === 'limit' ? explainFailure(program, played).symptom.message : '',
  }
}

describe('a correct program passes', () => {
  it.each([
    ['a million sums', 'let sum = 0\nfor (let i = 0; i < 1e6; i++) sum += i'],
    [
      'a million sums through a function',
      'const add = (a, b) => { return a + b }\nlet sum = 0\nfor (let i = 0; i < 1e6; i++) sum = add(sum, i)',
    ],
    ['a long chain of else if', `let n = -1\n${'if (n > 0) n++\nelse '.repeat(300)}n--`],
    ['100 KB of statements', `let n = 0\n${'n++\n'.repeat(25_000)}`],
  ])('with %s', async (_, code) => {
    expect(await check(1, `${code}\n${SCORE}`)).toMatchObject({ passed: true, problem: null })
  })

  it('after a long wait in each of 512 kick-offs', async () => {
    const code = readFileSync(fixture('limits', 'long-wait.js'), 'utf8')
    expect(await check(5, code)).toMatchObject({ won: 512, problem: null })
  })
})

describe('the steps', () => {
  // One `let`, and a round for each test of the loop's question.
  const stepping = (steps) => `let i = 0\nwhile (i++ < ${steps - 2});`

  it('may reach their limit, and not pass it', async () => {
    expect((await play(stepping(50_000))).stop.why).toBe('finished')
    expect((await play(stepping(50_001))).limit).toBe('steps')
  })

  it('are counted afresh in each turn of a bot, and not of a kick-off', async () => {
    const code = 'for (const go of [moveUp, moveDown]) { go(); for (let i = 0; i < 40000; i++); }'
    expect((await play(code, { course: findCourse('escape') })).stop.why).toBe('finished')
    expect((await play(code)).limit).toBe('steps')
  })
})

describe('time', () => {
  const BUSY = 'const list = Array.from({ length: 999 }, Math.random).sort().join().split(",")'

  it('is counted the same in every engine, whatever has run before', async () => {
    const { work } = await play(BUSY, { on: await loadJavaScript(), effort: 1 })
    expect(work).toBeGreaterThan(0)
    for (const before of ['for (;;) [].concat(Array(99))', 'new ArrayBuffer(1e8)', 'moveLeft()']) {
      await play(before)
      expect((await play(BUSY, { effort: 1 })).work).toBe(work)
    }
  })

  it.each([
    ['const big = Array(999).fill(1)\nwhile (true)\n  big.indexOf(2)', 2],
    ['const big = new Uint8Array(1e6)\nwhile (true)\n  big.fill(1)', 2],
    ['while (true) {\n  wait()\n  ;/(a+)+$/.test("a".repeat(60) + "b")\n}', 3],
    ['wait()\ntry { eval("for (;;);") } catch {}\nwait()', 2],
    ['for (let i = 0; i < 9999; i++);\nArray(2 ** 31).includes(1)', 2],
  ])('runs out in %j, which is not called endless', async (code, line) => {
    const played = await play(code)
    expect(played).toMatchObject({ limit: 'time', line, work: 0.01 })
    expect(played.message).toContain('ran out of time')
    expect(played.message).not.toContain('never')
  })

  it('is given to each turn of a bot, up to ten turns’ worth', async () => {
    const thinking = (turns) =>
      play(`for (let t = 0; t < ${turns}; t++) { Array(1e4).includes(1); moveUp() }`, {
        course: findCourse('escape'),
        effort: 0.001,
      })
    const few = await thinking(10)
    expect(few.stop.why).toBe('finished')
    expect(few.work).toBeGreaterThan(0.001)
    expect(await thinking(900)).toMatchObject({ limit: 'timeInAGame', work: 0.01 })
  })

  it('leaves the start of the run to be stepped through', async () => {
    const { trace } = await playGame('escape/1', 'moveUp()\nArray(2 ** 31).includes(1)')
    expect(trace.steps.map(({ place }) => place?.line)).toEqual([undefined, 1, 2])
  })
})

describe('a loop that passes a limit', () => {
  it.each([
    'while (true) {}',
    'for (;;) wait()',
    'while (!inFront()) console.log("waiting")',
    'let n = 0, m = 0\nwhile (n < 3) m++',
    'for (let i = 0, j = 0; i < 3; j++) { for (;;) break }',
  ])('is called endless in %j', async (code) => {
    expect((await play(code, { effort: 0.05 })).message).toMatch(/^This loop never ends.* limit/)
  })

  it.each([
    ['for (let i = 0; i < 6000; i++) wait()', '5,000 commands'],
    ['for (let i = 0; i < 6000; i++) console.log(i)', '5,000 lines'],
    ['for (let i = 0; i < 1e9; i++) {}', '5,000,000 steps'],
    ['let n = 0\nwhile (true) if (++n > 1e9) break', 'steps'],
    ['let n = 0\nwhile (true) if (++n > 1e9) shootBall()', 'steps'],
    ['let n = 0\nconst next = () => n++\nwhile (n < 1e9) next()', 'steps'],
    ['const box = { n: 0 }\nwhile (box.n < 1e9) box.n++', 'steps'],
    ['function go(n) { for (;;) if (!n--) return }\ngo(1e9)', 'steps'],
  ])('is not called endless in %j, and the limit is named', async (code, limit) => {
    const { message } = await play(code, { effort: 0.05 })
    expect(message).toContain(limit)
    expect(message).not.toContain('never')
  })

  it.each([
    ['for (let i = 0; i < 40000; i++);\nwhile (!inFront()) {}', 2],
    ['for (let i = 0; i < 3; i++)\n  while (true) {}', 2],
    ['while (true)\n  for (let i = 0; i < 999; i++);', 1],
    ['function find() {\n  for (let i = 0; ; i++) if (i > 20000) return\n}\nfind()\nfor (;;);', 5],
    ['function rest() {\n  wait()\n}\nwhile (true) rest()', 4],
  ])('is the one that is blamed in %j', async (code, line) => {
    expect((await play(code)).line).toBe(line)
  })
})

it.each([
  'function free() {\n  return 99\n}\npassTo(free())',
  'function none() {\n  return null\n}\nlet far = none().length',
  'function same(n) {\n  return n\n}\nArray.of(1).map(same).at(5).row',
])('blames the caller, and not the function that answered, in %j', async (code) => {
  expect((await check(19, code)).problem.line).toBe(4)
})
