import { expect, it } from 'vitest'
import { examples } from '../support/bots'
import { turnstone } from '../support/command'
import { writeFiles } from '../support/hand-ins'
import { startProgram } from '../support/programs'
import { setUpOutside, UNTOUCHED } from '../support/python-boundary'
import { scratchFolder } from '../support/scratch'
import { solution } from '../support/striker'
import { ROOT } from '../support/folders'

const rowsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

it('marks a folder that mixes languages, each file by its name', () => {
  const cwd = writeFiles(scratchFolder(), {
    'ana.py': solution(5, 'py'),
    'ben.js': solution(5),
    'cem.PY.txt': solution(5, 'py').replaceAll('\n', '\r\n'),
    'dee.py': solution(5, 'py').replace(':', ''),
    'eli.txt': solution(5, 'py'),
  })
  const rows = rowsOf(turnstone(['run', '.', '--level', 'striker/5', '--json'], { cwd }))
  expect(rows.map(({ stars, problem }) => problem?.message ?? stars)).toEqual([
    3,
    3,
    3,
    'A line that starts with `while` must end with a colon, `:`.',
    expect.stringContaining('this is JavaScript'),
  ])
})

it('takes the language from --language, and plays the same games as JavaScript', () => {
  const play = (input, ...flags) =>
    rowsOf(
      turnstone(['run', '-', '--level', 'escape/classic', '--games', '100', '--json', ...flags], {
        input,
      }),
    )[0]
  const { won, outcomes } = play(examples('escape')[2])
  expect(play(examples('escape', '.py')[2], '--language', 'Python')).toMatchObject({
    won,
    outcomes,
  })
})

it('refuses a language that it does not have', () => {
  expect(
    turnstone(['run', '-', '--level', 'striker/1', '--language', 'c'], { input: '' }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The languages are javascript, python and blocks.'),
  })
})

it('lets no pupil’s file reach the teacher’s files, network or terminal', async () => {
  const outside = await setUpOutside(scratchFolder())
  const files = Object.entries(outside.programs).map(([name, code]) => [`${name}.py`, code])
  const cwd = writeFiles(scratchFolder(), Object.fromEntries(files))
  // It runs beside this process, whose server must be free to answer.
  const args = [`${ROOT}/out/main/turnstone.js`, 'run', '.', '--level', 'striker/1', '--json']
  const ended = await startProgram(process.execPath, args, { cwd }).ended
  expect(rowsOf(ended).map(({ problem }) => problem.kind)).toEqual(files.map(() => 'runtime'))
  expect(ended.stderr).not.toContain('reached')
  expect(outside.finish()).toEqual(UNTOUCHED)
})
