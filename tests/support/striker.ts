import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixture, ROOT } from './folders'
import { strikerLevel } from './levels'

export const solutionFile = (level, extension = 'js') =>
  join(ROOT, 'resources', 'answers', `${level}.${extension}`)
export const solution = (level, extension) => readFileSync(solutionFile(level, extension), 'utf8')
/** What a learner might try in place of a level's idea. Where a program is given, that is to run it as it is. */
export const shortcut = (level) =>
  strikerLevel(level).starter ??
  strikerLevel(level).predict ??
  readFileSync(fixture('striker', 'shortcuts', `${level}.js`), 'utf8')

/** Each with a part of the message that it should end with. */
export const RUNAWAYS = {
  'an endless loop': ['while (true) {}', 'never ends'],
  'an endless loop that catches': [
    'for (;;) try { for (;;) {} } catch {} finally { continue }',
    'never ends',
  ],
  'an endless async loop': [
    'async function spin() { while (true) await 0 }\nspin()',
    'ran out of time',
  ],
  'an endless loop in eval': ['eval("for (;;);")', 'ran out of time'],
  'endless recursion': ['function again() { again() }\nagain()', 'keeps calling itself'],
  'runaway memory': ['const all = []\nwhile (true) all.push(new Array(1e5).fill(1))', '64 MB'],
  'runaway memory that is caught': [
    'let all = []\ntry { for (;;) all.push(new ArrayBuffer(1e6)) } catch { all = 0 }',
    '64 MB',
  ],
  'a flood of output': ['while (true) console.log("goal".repeat(1000))', 'printed over'],
  'a pattern that backtracks': ['/(a+)+$/.test("a".repeat(60) + "b")', 'ran out of time'],
  'a loop over a slow built-in': [
    'const big = new Array(1e6).fill(1)\nwhile (true) big.indexOf(2)',
    'ran out of time',
  ],
  'an endless loop of sums': [
    'let sum = 0\nwhile (true) sum += Math.sqrt(sum) * [1, 2].length',
    'ran out of time',
  ],
  'a loop that copies memory': [
    'const big = new Uint8Array(2e7)\nwhile (true) big.copyWithin(0, 1)',
    'ran out of time',
  ],
}
