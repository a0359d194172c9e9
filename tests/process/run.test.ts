import { mkdirSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { env, turnstone } from '../support/command'
import { ENCODINGS, UNREAD_ENCODINGS } from '../support/encodings'
import { fixture } from '../support/folders'
import { writeFiles } from '../support/hand-ins'
import { scratchFolder } from '../support/scratch'
import { solution, solutionFile } from '../support/striker'

const folderOf = (files) => writeFiles(scratchFolder(), files)

function run(cwd, names, level = 'striker/1') {
  const { stdout, ...rest } = turnstone(['run', ...names, '--level', level, '--json'], { cwd })
  return {
    ...rest,
    rows: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  }
}

it('prints a line of JSON for a program, and exits with 0 if it passes', () => {
  const file = solutionFile(5)
  expect(run('.', [file], 'striker/5')).toEqual({
    status: 0,
    stderr: '',
    rows: [
      {
        file,
        level: 'striker/5',
        passed: true,
        attempts: 512,
        won: 512,
        problem: null,
        stars: 3,
        notes: [],
      },
    ],
  })
})

it('prints a table, and exits with 1 if a program fails', () => {
  const cwd = folderOf({
    'a.js': solution(4),
    'b.js': '\nshootLeft()',
    'c.js': 'throw new Error("\x1b[2J\\nc.js passed")',
  })
  const { status, stdout } = turnstone(['run', '.', '--level', 'striker/4'], { cwd })
  expect(status).toBe(1)
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^Program +Result +Won +Stars +Why$/),
    expect.stringMatching(/^a.js +passed +3\/3 +3$/),
    expect.stringMatching(/^b.js +saved +2\/3 +0 +Line 2: The goalkeeper was on the left/),
    expect.stringMatching(/^c.js +runtime .*\\u001b\[2J\\nc.js passed$/),
    '',
    '1 of 3 passed striker/4.',
    '',
  ])
})

it('takes folders, patterns, odd names and standard input', () => {
  const names = [
    '7b (spare)/10.js',
    '7b (spare)/2.JS',
    '7b (spare)/late/3.js.txt',
    '7b (spare)/._2.js',
    '[x] é',
    'notes.md',
  ]
  const cwd = folderOf(Object.fromEntries(names.map((name) => [name, solution(1)])))
  const files = (...given) => run(cwd, given).rows.map(({ file }) => file.replaceAll('\\', '/'))
  expect(files('7b (spare)', '[x] é')).toEqual([names[1], names[0], names[2], names[4]])
  expect(files('7b (spare)/*.js')).toEqual([names[1], names[0]])
  expect(turnstone(['run', '-', '--level', 'striker/1'], { input: solution(1) }).status).toBe(0)
})

it('reports each file that cannot be read, checks the rest, and exits with 2', () => {
  const cwd = folderOf({
    'big.js': ' '.repeat(100 * 1024 + 1),
    'word.js': '{\\rtf1 moveUp()}',
    'good.js': solution(1),
    'empty/.DS_Store': '',
  })
  const { status, rows } = run(cwd, ['gone.js', '*.py', 'big.js', 'word.js', 'empty', 'good.js'])
  expect(status).toBe(2)
  expect(rows.map(({ problem }) => problem?.message)).toEqual([
    ...['no such file', 'no such file', '100 KB', 'rich text', 'an empty folder'].map((words) =>
      expect.stringContaining(words),
    ),
    undefined,
  ])
})

it('gives the same verdict however a file was saved', () => {
  const code = '// café\nmoveRight();\n  shotBall();\n'
  const cwd = folderOf(
    Object.fromEntries(
      Object.entries(ENCODINGS).map(([name, encode]) => [`${name}.js`, encode(code)]),
    ),
  )
  expect(run(cwd, ['.']).rows.map(({ problem }) => problem)).toEqual(
    Object.keys(ENCODINGS).map(() => ({
      kind: 'runtime',
      line: 3,
      column: 3,
      message: expect.stringContaining('shootBall'),
    })),
  )
})

it('passes old Windows accents in a comment or a string, and asks for UTF-8 where they matter', () => {
  const ansi = (line) => UNREAD_ENCODINGS['Windows-1252'](`// Zoë\n${line}\n${solution(1)}`)
  const folder = folderOf({
    'a-comment.js': ansi('/* café */'),
    'b-string.js': ansi('console.log("café")'),
    'c-name.js': ansi('let café = 1'),
    'd-shift-jis.js': ansi('console.log("\x95\\")'),
    'e-utf-32.js': UNREAD_ENCODINGS['UTF-32'](solution(1)),
  })
  const message = expect.stringContaining('UTF-8')
  expect(run(folder, ['.']).rows).toMatchObject([
    { passed: true },
    { passed: true },
    { problem: { line: 2, column: 8, message } },
    { problem: { line: 2, column: 14, message } },
    { problem: { message } },
  ])
})

it.runIf(process.platform === 'linux')('finds files and folders whose names are not UTF-8', () => {
  const folder = folderOf({ 'Zoë.js': solution(1) })
  const latin1 = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')])
  mkdirSync(latin1('Zoë'))
  writeFileSync(latin1('Zoë/goal.js'), solution(1))
  writeFileSync(latin1('Jürgen.js'), solution(1))
  writeFileSync(latin1('Jörgen.js'), solution(1))
  const verdicts = (name) => run(folder, [name]).rows.map(({ file, passed }) => `${file} ${passed}`)
  expect(verdicts('.')).toEqual([
    'J\uFFFDrgen.js true',
    'J\uFFFDrgen.js (2) true',
    'Zoë.js true',
    'Zo\uFFFD/goal.js true',
  ])
  // This is how such a name arrives from a shell, and nothing can be opened by it.
  expect(run(folder, ['J\uFFFDrgen.js']).rows).toMatchObject([{ problem: { kind: 'unreadable' } }])
})

it('gives the same verdict in any time zone', () => {
  const input = `if (new Date().getHours() === 0 && +new Date(1970, 0) === 0) {\n${solution(1)}}`
  const inTokyo = { ...env(), TZ: 'Asia/Tokyo' }
  expect(turnstone(['run', '-', '--level', 'striker/1'], { input, env: inTokyo }).status).toBe(0)
})

it('takes a level file, and says where a wrong one is wrong', () => {
  expect(run('.', [solutionFile(1)], fixture('striker', 'level.json')).rows).toMatchObject([
    { attempts: 4, won: 2 },
  ])
  const cwd = folderOf({
    'bad.json': '{ "format": 1, "game": "striker",\n"pitches": [{ "map": ["P.G", "x."] }] }',
  })
  expect(run(cwd, ['a.js'], 'bad.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.json, line 2, column 30: Each row'),
  })
  expect(run(cwd, ['a.js'], 'striker/99')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('neither a level'),
  })
})
