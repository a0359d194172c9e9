import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { NESTING } from '../../src/languages/javascript/analysis/nesting'
import { BRIDGE_NAME } from '../../src/shared/bridge'
import { startShell } from '../support/command'
import { ROOT } from '../support/folders'
import { connect } from '../support/socket-client'
import { solution } from '../support/striker'
import { expect } from './fixture'

const striker = (level, code) => [
  'runProgram',
  { game: 'striker', level: `striker/${level}`, own: false, code },
]
const beforeScoring = (code) => striker(1, `${code}\n${solution(1)}`)
const python = (level, code) => {
  const [name, input] = striker(level, code)
  return [name, { ...input, language: 'python' }]
}
const pythonBeforeScoring = (code) => python(1, `${code}\n${solution(1, 'py')}`)
const PYTHON_DOWN = 'def down(n):\n    return n and down(n - 1)\n'
const DOWN = 'function down(n) {\n  return n ? 1 + down(n - 1) : 0\n}\n'

/** Those of them that pass. The rest reach a limit or make a mistake. */
const PASSING = {
  'the final in Python': python(24, solution(24, 'py')),
  'Python’s recursion 2,900 deep': pythonBeforeScoring(`${PYTHON_DOWN}down(2900)`),
  'Python’s recursion through a cache': pythonBeforeScoring(
    `import functools\n@functools.cache\n${PYTHON_DOWN}down(200)`,
  ),
  'Python’s longest chains': pythonBeforeScoring(
    `n = 1${' + 1'.repeat(190)}\nif n < 0: pass\n${'elif n < 0: pass\n'.repeat(190)}`,
  ),
  'Python’s chances and sets': pythonBeforeScoring(
    'import random\nprint(random.random(), {"a", "b", "c"})',
  ),
  'the final': striker(24, solution(24)),
  'recursion 4,000 deep': beforeScoring(`${DOWN}down(4000)`),
  'recursion through a built-in': beforeScoring(
    'const down = (n) => (n ? [n].map(() => down(n - 1))[0] : 0)\ndown(1000)',
  ),
  'a goal from deep down': striker(
    1,
    `function down(n) {\n  if (n) return down(n - 1)\n${solution(1)}\n}\ndown(2000)`,
  ),
  'an overflow that is caught': beforeScoring(
    'let depth = 0\nfunction down() { depth++; down() }\ntry { down() } catch { console.log(depth) }',
  ),
  'the longest chains': beforeScoring(
    `let n = 1${' + 1'.repeat(NESTING.chain)}\n${'if (n < 0) n++\nelse '.repeat(NESTING.chain)}n--`,
  ),
  'the time zone and the language': beforeScoring(
    'console.log(new Date(1e12).getHours(), (1234.5).toLocaleString(), Math.random())',
  ),
}

const CALLS = {
  ...PASSING,
  'endless recursion in Python': python(1, `${PYTHON_DOWN}down(-1)`),
  'a slow built-in in Python': python(1, '10 ** 10 ** 8'),
  'too much memory in Python': python(1, 'all = [[0] * 10**6 for n in range(99)]'),
  'endless recursion': striker(1, `${DOWN}down(-1)`),
  'an endless loop deep down': striker(
    1,
    'const down = (n) => { while (!n); down(n - 1) }\ndown(900)',
  ),
  'a slow built-in': striker(1, 'Array(2 ** 31).includes(1)'),
  'too much memory': striker(1, 'const all = []\nwhile (true) all.push(new ArrayBuffer(1e6))'),
  'a slip': striker(2, 'moveRigth()'),
  'a bot’s games': [
    'playGames',
    {
      ...{
        game: 'labyrinth',
        level: 'labyrinth/classic',
        games: 5,
        ticket: 'a',
        choice: { seed: '1' },
      },
      code: readFileSync(join(ROOT, 'examples/labyrinth/3-dragon-slayer.js'), 'utf8'),
    },
  ],
}

/** Runs in the page. */
async function callInPage([bridgeName, name, input]) {
  const { call } = window[bridgeName]
  const { profile } = (await call('session', {})).value
  return JSON.stringify(await call(name, { profile, ...input }))
}

/** Each program gets from the web build the very reply that it gets from Node, trace and all. */
export async function expectVerdictsOfNode(page, dataFolder) {
  const shell = await startShell(dataFolder)
  try {
    const node = await connect(shell.url)
    for (const [title, [name, input]] of Object.entries(CALLS)) {
      const value = await node.call(name, { profile: node.session.profile, ...input })
      expect(value.passed ?? false, title).toBe(title in PASSING)
      const reply = JSON.parse(await page.evaluate(callInPage, [BRIDGE_NAME, name, input]))
      // A difference between two long traces would fill the screen.
      expect.soft(reply.error ?? reply.value.problem, title).toEqual(value.problem)
      expect.soft(isDeepStrictEqual(reply.value, value), title).toBe(true)
    }
  } finally {
    await shell.kill()
  }
}
