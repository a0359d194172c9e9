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

test('axe finds nothing on the home screen or in its dialogs', async ({ page }) => {
  await expectAccessible(page)
  for (const name of ['About', 'Play a seed…']) {
    await button(page, name).first().click()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }
})

test('axe finds nothing in a game of Escape', async ({ page }) => {
  await startSeed(page, 'rain')
  await expectAccessible(page)
  for (const key of ['F1', 'q']) {
    await page.keyboard.press(key)
    await expect(page.getByRole('dialog')).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await expectAccessible(page)
})

test('axe finds nothing on the pages of settings', async ({ page }) => {
  const settings = await openSettings(page)
  await settings.setViewportSize({ width: 920, height: 660 })
  await expectAccessible(settings)
  for (const name of ['Dragon’s Labyrinth', 'Sound', 'Display']) {
    await button(settings, name).click()
    await expect(settings.getByRole('main')).toBeVisible()
    await expectAccessible(settings)
  }
})
