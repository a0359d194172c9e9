import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { strikerLevel } from '../../tests/support/levels'
import { check } from '../../tests/support/judge'
import { solution } from '../../tests/support/striker'
import { striker } from '../games/striker'
import { loadLanguage } from '../languages'
import { checkProgram } from './judge'

const SCORE = solution(1)
const sevenMoves = (guard) => `${`${guard}\nmoveRight()\n`.repeat(7)}shootBall()`

it('fails a program that catches running out of memory, and then scores', async () => {
  const code = 'try { new ArrayBuffer(1e8) } catch {}\n'
  for (const [level, rest] of [
    [1, SCORE],
    [4, 'shootRight()'],
  ]) {
    expect(await check(level, code + rest)).toMatchObject({
      passed: false,
      won: 0,
      stars: { wins: false, idea: false, par: false },
      problem: { kind: 'limit', message: expect.stringContaining('64 MB') },
    })
  }
})

describe('the levels', () => {
  it.each([1, 2, 3, 4, 5])(
    'gives three stars to the solution of level %i, which sets par',
    async (level) => {
      expect(await check(level, solution(level))).toMatchObject({
        stars: { wins: true, idea: true, par: true },
        statements: strikerLevel(level).par,
        notes: [],
      })
    },
  )

  it.each([
    ['while (inFront()) wait()', 512],
    ['if (inFront()) wait()', 432],
    ['', 216],
  ])('scores on level 5 with "%s" in %i kick-offs', async (guard, won) => {
    expect(await check(5, sevenMoves(guard))).toMatchObject({
      won,
      attempts: 512,
      passed: won === 512,
    })
  })

  it('fails every fixed count on level 3, and every guess on level 4', async () => {
    for (let count = 0; count < 15; count++) {
      const code = `moveUp();${'moveRight();'.repeat(count)}moveDown();shootBall()`
      expect((await check(3, code)).passed).toBe(false)
    }
    for (const shot of [
      'shootLeft',
      'shootMiddle',
      'shootRight',
      '[shootLeft, shootRight][Math.round(Math.random())]',
    ]) {
      expect(await check(4, `${shot}()`)).toMatchObject({ passed: false, won: 2 })
    }
  })

  it('fails fixed waits on level 5', async () => {
    const waits = fc.array(fc.nat(4), { minLength: 7, maxLength: 7 })
    const fails = async (counts) => {
      const code = `${counts.map((count) => `${'wait();'.repeat(count)}moveRight();`).join('')}shootBall()`
      return !(await check(5, code)).passed
    }
    await fc.assert(fc.asyncProperty(waits, fails), { numRuns: 15 })
  })

  it('withholds the stars for the idea and for par one by one', async () => {
    expect((await check(4, 'if (lookLeft()) shootRight(); else shootLeft()')).stars).toEqual({
      wins: true,
      idea: false,
      par: true,
    })
    expect((await check(5, sevenMoves('while (inFront()) wait()'))).stars).toEqual({
      wins: true,
      idea: true,
      par: false,
    })
    expect((await check(1, `console.log(1)\n${SCORE}`)).stars.par).toBe(true)
  })
})

describe('a program', () => {
  it.each([
    'class Team { #n = 5; *runs() { while (this.#n--) yield moveRight } }\nfor (const run of new Team().runs()) run?.()\nshootBall()',
    'async function go() { for (let i = 0; i < 5; i++) await moveRight() }\nawait go()\nshootBall()',
    'outer: for (let i = 0; ; i++) { do { if (i === 5) break outer; moveRight(); continue outer } while (true) }\nshootBall()',
    'let i = 0\nwhile (i < 5) switch (i++) { case 9: break; default: moveRight() }\nif (i) if (!i) wait(); else shootBall()',
    'const { length } = "12345", wait = 1\nArray.from({ length }).forEach(moveRight)\nshootBall()',
    '"use strict"\nlet $hooks = 1\n{ moveRight(); let $hooks = 2 }\nfor (var key in [1, 2, 3, 4]) moveRight()\nshootBall() // done',
    `#!/usr/bin/env node\nsteps = 0\nif (typeof missing !== 'undefined') missing()\n${SCORE}`,
    `if (/[“”]/.test("“") && "（".length === '（'.length && "（" !== "(" && \`’\` !== "'") {\n${SCORE}}`,
    `Promise.resolve().then(() => {\n${SCORE}})`,
    `${SCORE}while (true) {}`,
    'const label = `go ${true ? `${5}× →` : ""}`\nfor (let i = label.slice(3, label.indexOf("×")); i > 0; i--) moveRight()\nshootBall()',
    'const isDash = (text) => /–/.test(text)\nfor (const each of "–––––") if (isDash(each)) moveRight()\nshootBall()',
    `async function main() {\nvar go\nfunction go() {\n${SCORE}}\ngo()\n}\nmain()`,
    `async function main() {\n"use strict"\nif (this === undefined) {\n${SCORE}}}\nmain()`,
    `Map = Set = String = Array = Object = Error = JSON = ArrayBuffer = [{ a: 1 }]\nconsole.log(Map)\n${SCORE}`,
    `console.table([1]); console.clear(); console.assert(true); console.time()\n${SCORE}`,
  ])('may be %j', async (code) => {
    const verdict = await check(1, code)
    expect(verdict).toMatchObject({ problem: null, passed: true, notes: [] })
    expect(verdict.trace.steps.at(-1).view.ending.result).toBe('goal')
  })

  it('has its templates and patterns left alone, while the rest is tidied', async () => {
    const { trace } = await check(1, 'console.log（`a ${`5×２ — ❤️`}`, (() => /–/)().source, “×”）')
    expect(trace.output).toEqual(['a 5×２ — ❤️ – ×'])
  })

  it.each([
    ['Error = false\nmoveRigth()', '`moveRight`'],
    ['const error = Error()\nerror.message = 5\nthrow error', 'Error: 5'],
    ['throw new Proxy({}, { ownKeys() { throw 1 } })', 'cannot be shown'],
    ['throw Error("out of memory")', 'an error: out of memory'],
    ['throw Error("a\\0b \\ud800 é")', 'a\uFFFDb \uFFFD é'],
    ['async function main() {\n"use strict"\nmoveRigth()\n}\nmain()', '`moveRight`'],
  ])('is told of the error in %j', async (code, words) => {
    expect((await check(1, code)).problem).toMatchObject({
      kind: 'runtime',
      message: expect.stringContaining(words),
    })
  })

  it('reaches nothing but JavaScript and the level’s commands', async () => {
    const names = 'process require fetch setTimeout std os WebAssembly tell shootLeft'.split(' ')
    const { trace } = await check(
      1,
      `console.log(${names.map((name) => `typeof ${name}`)}, Date.now(), +new Date())`,
    )
    expect(trace.output).toEqual([`${'undefined '.repeat(names.length)}0 0`])
  })

  it.each([
    'try { moveRight(); moveRight(); moveRight() } catch {} finally { moveUp() }',
    'async function run() { moveRight(); moveRight(); moveRight() }\nawait run().catch(() => {}); moveUp()',
  ])('cannot play on after a tackle with %j', async (code) => {
    const { problem, trace } = await check(
      2,
      `${code}\n${'moveRight();'.repeat(4)}moveDown();shootBall()`,
    )
    expect(problem.kind).toBe('tackled')
    expect(trace.steps.filter(({ call }) => call)).toHaveLength(3)
  })

  it('carries nothing from one kick-off to the next', async () => {
    const { won } = await check(
      4,
      `if (globalThis.seen) throw 1\nglobalThis.seen = true\n${solution(4)}`,
    )
    expect(won).toBe(3)
  })

  it('gets the same results from known paths as from a run for each kick-off', async () => {
    const code = `let n = 0\nwhile (n < 7) if (!inFront()) { moveRight(); n++ } else if (Math.random() < n / 8) moveRight(); else wait()\nshootBall()`
    const level = strikerLevel(5)
    const javascript = await loadLanguage('javascript')
    const alone = level.setups.map(
      (setup) =>
        checkProgram(javascript, striker, {
          level: { ...level, setups: [setup] },
          code,
          watch: 'none',
        }).passed,
    )
    expect(new Set(alone).size).toBe(2)
    expect((await check(5, code)).results).toEqual(alone)
  })
})

describe('a trace', () => {
  it('is not made for a passing program if nobody will watch it', async () => {
    const javascript = await loadLanguage('javascript')
    const job = { level: strikerLevel(1), code: SCORE }
    const { value: program } = javascript.read(SCORE, striker, job.level)
    const boot = vi.spyOn(program, 'boot')
    const spied = { read: () => ({ ok: true, value: program }) }
    const verdict = checkProgram(spied, striker, { ...job, watch: 'none' })
    expect(boot.mock.calls).toEqual([[{ traced: false }]])
    expect(verdict).toEqual({ ...checkProgram(javascript, striker, job), trace: null })
  })

  it('has each line, answer, variable and printed line', async () => {
    const { trace } = await check(
      4,
      'let seen = [lookLeft()]\nconsole.log("saw", { seen })\nshootRight()',
      0,
    )
    expect(
      trace.steps.map(({ place, variables, call, printed }) => [
        place?.line,
        variables,
        call,
        printed,
      ]),
    ).toEqual([
      [undefined, [], undefined, 0],
      [1, [], { name: 'lookLeft', answer: 'true' }, 0],
      [2, [['seen', '[true]']], undefined, 1],
      [3, [['seen', '[true]']], { name: 'shootRight' }, 1],
    ])
    expect(trace.output).toEqual(['saw { seen: [true] }'])
  })

  it.each([
    ['new Uint8Array(3e6)', '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …]'],
    ['new Set(Array(1e5).keys())', '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, …]'],
    ['new Map(Array(1e5).fill(7).entries())', '[[0, 7], [1, 7], [2, 7], '],
    ['{ ...Array(1e5).fill(7) }', '{ 0: 7, 1: 7, 2: 7, '],
  ])('shows the start of %s at each of its steps', async (value, start) => {
    const code = `const big = ${value}\nfor (let i = 0; i < 1000; i++) i += 0\n${SCORE}`
    const { passed, trace } = await check(1, code)
    expect(passed).toBe(true)
    expect(Object.fromEntries(trace.steps[1900].variables).big).toContain(start)
  })

  it('is of the first kick-off that fails, or else the most eventful', async () => {
    expect((await check(4, 'shootMiddle()')).trace.attempt).toBe(1)
    expect((await check(3, solution(3))).trace.attempt).toBe(2)
  })

  it('shows a few rounds of an endless loop, and blames the right loop', async () => {
    const { trace, problem } = await check(
      3,
      'for (let i = 0; i < 2; i++) {\n  while (true) {\n    for (const go of [moveUp, moveDown]) go()\n  }\n}',
    )
    expect(problem).toMatchObject({ kind: 'limit', line: 2 })
    expect(trace.steps.filter(({ call }) => call)).toHaveLength(8)
  })

  it('still shows the commands of a program that thinks for a long time', async () => {
    const { trace } = await check(1, `for (let i = 0; i < 50000; i++) {}\n${SCORE}`)
    expect(trace.steps.length).toBeLessThan(2100)
    expect(trace.steps.filter(({ call }) => call)).toHaveLength(6)
  })

  it('marks where steps were left out, and has the variables of the action there', async () => {
    const { trace } = await check(
      1,
      'let n = 0\nwhile (n < 5000) n++\nmoveRight()\nn++\nshootBall()',
    )
    expect(trace.steps.filter(({ afterGap }) => afterGap)).toMatchObject([
      { call: { name: 'moveRight' }, variables: [['n', '5000']] },
      { call: { name: 'shootBall' }, variables: [['n', '5001']] },
    ])
  })
})
