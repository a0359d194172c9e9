import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { MEGABYTE } from '../../src/shared/files'
import { env, turnstone } from '../support/command'
import { CLASS_7B, copies, packed, writeFiles, zipOf } from '../support/hand-ins'
import { scratchFolder } from '../support/scratch'
import { solution } from '../support/striker'

const run = (cwd, args, options) =>
  turnstone(['run', ...args, '--level', 'striker/1'], { cwd, ...options })

const rowsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

it('accounts for each of eleven hand-ins, alike in a folder and in a zip', () => {
  const cwd = writeFiles(scratchFolder(), { '7b.zip': zipOf(CLASS_7B), 'temp/': '' })
  writeFiles(join(cwd, '7b'), CLASS_7B)
  const table = run(cwd, ['7b'])
  expect(table.status).toBe(2)
  expect(table.stdout).toMatch(/\n4 of 11 passed striker\/1.\n5 hand-ins could not be checked.\n$/)

  const temp = join(cwd, 'temp')
  const zipped = rowsOf(run(cwd, ['7b.zip', '--json'], { env: { ...env(), TMPDIR: temp } }))
  expect(zipped.map(({ problem }) => problem?.message.split('.')[0] ?? 'passed')).toEqual([
    'passed',
    expect.stringContaining('never closed'),
    'passed',
    'passed',
    'It is rich text (RTF), not a program',
    'It is a Word or other office document, not a program',
    'It is a web page (HTML), not a program',
    'It is an empty folder',
    'The program ended before you shot',
    'It is a zip that is cut short or damaged',
    'passed',
  ])
  expect(zipped.at(-1).file).toBe('7b.zip/Zoë_111_assignsubmission_file/work.zip/goal.js')
  const inFolder = (row) => ({
    ...row,
    file: row.file.replaceAll('\\', '/').replace('7b', '7b.zip'),
  })
  expect(rowsOf(run(cwd, ['7b', '--json'])).map(inFolder)).toEqual(zipped)
  expect([readdirSync(cwd), readdirSync(temp)]).toEqual([['7b', '7b.zip', 'temp'], []])
})

it('takes a zip from standard input, and exits with 0 if all in it pass', () => {
  const input = zipOf([
    ['a.txt', solution(1)],
    ['a.txt', solution(1)],
  ])
  const result = run('.', ['-', '--json'], { input })
  expect(result.status).toBe(0)
  expect(rowsOf(result).map(({ file }) => file)).toEqual(['-/a.txt', '-/a.txt (2)'])
})

it.skipIf(process.platform === 'win32')('accounts for links, and for a file named twice', () => {
  const cwd = writeFiles(scratchFolder(), { 'a.js': solution(1) })
  symlinkSync('gone.js', join(cwd, 'b.js'))
  symlinkSync('.', join(cwd, 'c'))
  expect(rowsOf(run(cwd, ['.', 'a.js', '--json']))).toMatchObject([
    { file: 'a.js', passed: true },
    { file: 'b.js', problem: { message: expect.stringContaining('no such file') } },
    { file: 'c', problem: { message: expect.stringContaining('a link to a folder') } },
  ])
})

const ZEROS = packed(Buffer.alloc(32 * MEGABYTE))

it.each([
  ['5,001 files', () => copies(5001, packed('')), '5,000 files'],
  ['a bomb', () => copies(100, ZEROS), '256 MB'],
  ['a bomb in zips', () => copies(100, packed(copies(4, ZEROS)), '#.zip'), '256 MB'],
  ['a bomb whose headers lie', () => copies(100, { ...ZEROS, size: 10 }), '256 MB'],
  ['endless litter', () => copies(60_000, packed(''), '.#'), '20,000 entries'],
])('refuses a zip of %s with a small heap, and names the limit', (_, make, limit) => {
  const cwd = writeFiles(scratchFolder(), { 'class.zip': make() })
  expect(run(cwd, ['class.zip'], { nodeFlags: ['--max-old-space-size=512'] })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(limit),
  })
})
