import { readFileSync, writeFileSync } from 'node:fs'
import { runFiles } from '../support/folders'
import { configure, FOUR_RIGHT_FOUR_DOWN, move, startSeed, turn } from './escape'
import { button, expect, openSettings, test } from './fixture'
import { expectAccessible, expectNothingClipped } from './looks'

test('a cut save is reported, and Continue resumes what is whole', async ({
  launch,
  dataFolder,
}) => {
  const first = await launch()
  await startSeed(first.page, 'moss')
  await move(first.page, 'ArrowRight', 'ArrowRight', 'ArrowDown')
  await first.quit()
  const [file] = runFiles(dataFolder)
  writeFileSync(file, readFileSync(file).subarray(0, -5))

  const { page } = await launch()
  await expect(page.getByRole('alert')).toContainText('A saved game is whole only up to turn 2.')
  await button(page, 'Dismiss').click()
  await expect(page.getByRole('alert')).toBeHidden()
  await button(page, 'Continue').click()
  await expect(turn(page)).toHaveText('2')
})

test('About gives the version and the credits', async ({ page }) => {
  await button(page, 'About').click()
  await expect(page.getByRole('dialog', { name: /^Turnstone \d+\.\d+/ })).toContainText(
    /game-icons\.net.*CC BY 3\.0.*Cinzel/s,
  )
})

for (const [rows, columns] of [
  [5, 5],
  [40, 40],
  [3, 40],
]) {
  test(`a ${rows}×${columns} room fits every size of window`, async ({ page }) => {
    await configure(page, { Rows: rows, Columns: columns }, `${rows}x${columns}`)
    await startSeed(page, 'a seed that is a great deal longer than the bar has room for')
    await expectNothingClipped(page)
  })
}

test('axe finds nothing on the home, game, end, help and settings screens', async ({ page }) => {
  await expectAccessible(page)
  await startSeed(page, 'rain')
  await expectAccessible(page)
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await expectAccessible(page)
  await page.keyboard.press('F1')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expectAccessible(await openSettings(page))
})
