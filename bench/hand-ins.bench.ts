import { join } from 'node:path'
import { range } from '../src/base/lists'
import { MEGABYTE } from '../src/shared/files'
import { copies, packed, writeFiles } from '../tests/support/hand-ins'
import { solution } from '../tests/support/striker'
import { expect, test } from '../tests/window/fixture'
import { median, report } from './figures'
import { measureCommand } from './whole-process'

function runZip(folder, zip) {
  writeFiles(folder, { 'class.zip': zip })
  return measureCommand(['run', join(folder, 'class.zip'), '--level', 'striker/1'])
}

const PROGRAM = packed(solution(1))

test('a class’s zip is checked', ({ dataFolder }) => {
  const [few, many] = [500, 5000].map((count) => runZip(dataFolder, copies(count, PROGRAM)))
  expect(many.output).toContain('5000 of 5000 passed')
  report('500 programs', few.seconds, ' s')
  report('5,000 programs, over that', many.seconds / few.seconds, '×', 11)
})

test('a zip that is past a limit is refused', ({ dataFolder }) => {
  const zeros = packed(Buffer.alloc(32 * MEGABYTE))
  for (const [name, zip] of Object.entries({
    '5,001 files': copies(5001, PROGRAM),
    '1,000 zips of six files': copies(1000, packed(copies(6, PROGRAM)), '#.zip'),
    'A bomb of 3 GB': copies(100, zeros),
    'The same with headers that lie': copies(100, { ...zeros, size: 10 }),
  })) {
    const runs = range(3).map(() => runZip(dataFolder, zip))
    expect(runs[0].output).toBe('')
    report(`${name}, median of 3`, median(runs.map(({ seconds }) => seconds)), ' s', 2)
  }
})
