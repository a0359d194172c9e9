import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { turnstone } from '../support/command'
import { fixture } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { RUNAWAYS, solution } from '../support/striker'

/** The problem of each program, as one run of the command finds them. */
function problemsOf(programs, level, ...flags) {
  const cwd = scratchFolder()
  programs.forEach((code, index) => writeFileSync(join(cwd, `${index}.js`), code))
  const { stdout, stderr } = turnstone(['run', '.', '--level', level, '--json', ...flags], { cwd })
  expect(stderr.replace(/^Checked \d+ of \d+…\n/gm, '')).toBe('')
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).problem)
}

it('ends each runaway with a plain message, and the next program still passes', () => {
  const cases = Object.values(RUNAWAYS)
  const programs = cases.flatMap(([code]) => [code, solution(5)])
  expect(problemsOf(programs, 'striker/5')).toMatchObject(
    cases.flatMap(([, words]) => [
      { kind: 'limit', message: expect.stringContaining(words) },
      null,
    ]),
  )
})

it('gives a program the time that --time-limit says', () => {
  const slow = [`Array(1e7).includes(1)\n${solution(1)}`]
  expect(problemsOf(slow, 'striker/1')).toEqual([null])
  expect(problemsOf(slow, 'striker/1', '--time-limit', '0.5')).toMatchObject([
    { kind: 'limit', line: 1, message: expect.stringContaining('ran out of time') },
  ])
})

it('gives a thinking bot one verdict, whether or not the best rate is worked out beside it', () => {
  const level = fixture('limits', 'two-enemies.json')
  const args = ['run', fixture('limits', 'thinking-bot.js'), '--level', level, '--games', '2']
  expect(JSON.parse(turnstone([...args, '--json']).stdout)).toMatchObject({ won: 2 })
  expect(turnstone(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('Best') })
})

it('has the stack for a recursion 5,000 deep, and names the limit to one that is deeper', () => {
  const down = (depth) =>
    `function down(n) { if (n > 0) down(n - 1) }\ndown(${depth})\n${solution(1)}`
  expect(problemsOf([down(5000), down(1e5)], 'striker/1')).toMatchObject([
    null,
    { kind: 'limit', message: expect.stringContaining('limit of calls inside one another') },
  ])
})
