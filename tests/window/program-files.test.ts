import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { ENCODINGS } from '../support/encodings'
import { fixture } from '../support/folders'
import { solution } from '../support/striker'
import { download } from './files'
import { BOTH_SHELLS, button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import {
  editor,
  expectCode,
  file,
  levelButton,
  litLine,
  openStriker,
  paste,
  pick,
  result,
  restore,
} from './striker'

test('a program is opened from a file and saved to one', BOTH_SHELLS, async ({ page }) => {
  await openStriker(page)
  await paste(page, 'moveUp()')
  await pick(page, 'Open…', file('huge.js', ' '.repeat(5_000_000)))
  await expect(result(page)).toHaveText(
    'huge.js cannot be opened. It is too long: a program may be 100 KB at most.',
  )
  await pick(page, 'Open…', file('mine.js', ENCODINGS['UTF-16 LE']('// é\nmoveDown()')))
  await expectCode(page, '// é\nmoveDown()')
  await restore(page, 'Before you opened a file')
  await expectCode(page, 'moveUp()')

  const saved = await download(page, 'Save…')
  expect([saved.name, String(saved.buffer)]).toEqual(['Player-striker-1.js', 'moveUp()'])
})

test('a teacher checks a class and debugs a pupil’s program, and keeps their own', async ({
  launch,
  dataFolder,
}) => {
  cpSync(
    fixture('striker', 'code.json'),
    join(dataFolder, 'saves/profiles/teacher/code/striker.json'),
  )
  const { page } = await launch()
  await button(page, 'The class').click()
  await pick(page, 'Add files…', [
    file('c <i>-striker-2.js', solution(2)),
    file('a.js', 'moveUp(\n'),
    file('b.js', '{\\rtf1 moveUp()}'),
  ])
  await expect(page.getByRole('row')).toHaveText([
    /Program/,
    /a.js.*never closed/s,
    /b.js.*rich text/s,
    /c <i>-striker-2.js.*Passed/s,
  ])
  await expect(page.getByText('1 of 3 passed')).toBeVisible()
  await expectPresentable(page, 'class-check')

  await button(page, 'c <i>-striker-2.js').click()
  await expect(litLine(page)).toHaveText('moveUp();')
  await editor(page).pressSequentially('// seen')
  await button(page, 'Class').click()
  await expect(page.getByRole('row')).toHaveCount(4)
  await button(page, 'Games').click()
  await button(page, 'Keep coding').click()
  await expectCode(page, 'moveUp();\nmoveRight();')
  await expect(levelButton(page, 2)).toHaveAccessibleName(/0 of 3 stars/)
})
