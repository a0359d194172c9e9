import { join } from 'node:path'
import { range } from '../src/base/lists'
import { MEGABYTE } from '../src/shared/files'
import { handInOf } from '../tests/support/class'
import { copies, packed, writeFiles, zipOf } from '../tests/support/hand-ins'
import { STRIKER_NUMBERS } from '../tests/support/levels'
import { solution } from '../tests/support/striker'
import { button, expect, test } from '../tests/window/fixture'
import { file, pick } from '../tests/window/striker'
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

/** Every pupil's programs differ, so that no verdict can be remembered, and one level in six fails. */
function wholeCourse(pupil) {
  const pages = STRIKER_NUMBERS.map((level, index) => {
    const own = (code) => `// Pupil ${pupil}\n${code}`
    const fails = (pupil + index) % 6 === 0
    const code = own(fails ? solution(level).replace(/move\w+|shoot\w+/, 'wait') : solution(level))
    const before = range(8).map((lines) =>
      own(
        code
          .split('\n')
          .slice(1, lines + 2)
          .join('\n'),
      ),
    )
    return [level, { code, before, stars: fails ? 0 : 3 }]
  })
  return handInOf(`Pupil ${pupil}`, Object.fromEntries(pages))
}

test('a class’s hand-ins of the whole course are judged', async ({ launch, dataFolder }) => {
  const times = []
  for (const pupils of [30, 300]) {
    const zip = zipOf(range(pupils).map((at) => [`${at}.turnstone-profile`, wholeCourse(at)]))
    const { page } = await launch(join(dataFolder, `${pupils}`))
    await button(page, 'The class').click()
    await button(page, 'Marks').click()
    const started = performance.now()
    const seconds = () => (performance.now() - started) / 1000
    await pick(page, 'Add files…', file('class.zip', zip))
    await page.getByRole('rowheader').first().waitFor()
    const shown = seconds()
    await page.locator('[role=status]', { hasText: `${pupils} pupils.` }).waitFor({ timeout: 0 })
    times.push({ shown, judged: seconds() })
    await expect(page.locator('[data-stars]')).toHaveCount(pupils * STRIKER_NUMBERS.length)
  }
  const [few, many] = times
  report(`30 pupils on ${STRIKER_NUMBERS.length} levels, until the table shows`, few.shown, ' s', 2)
  report('Until all are judged', few.judged, ' s', 30)
  report('300 pupils, over that', many.judged / few.judged, '×', 12)
})
