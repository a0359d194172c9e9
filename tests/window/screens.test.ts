import { readFileSync, writeFileSync } from 'node:fs'
import { runFiles } from '../support/folders'
import { configure, FOUR_RIGHT_FOUR_DOWN, move, startSeed, turn } from './escape'
import { button, expect, openSettings, test } from './fixture'
import { expectNothingClipped, expectPresentable } from './looks'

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
  await expectPresentable(page, 'notice')
  await button(page, 'Dismiss').click()
  await expect(page.getByRole('alert')).toBeHidden()
  await button(page, 'Continue').click()
  await expect(turn(page)).toHaveText('2')
})

for (const [rows, columns] of [
  [5, 5],
  [40, 40],
  [3, 40],
]) {
  test(`a ${rows}×${columns} room fits every size of window`, async ({ page }) => {
    await configure(page, { Rows: rows, Columns: columns }, `${rows}x${columns}`)
    await startSeed(page, 'a seed that is a great deal longer than the bar has room for')
    await expectNothingClipped(page, `escape-${rows}x${columns}`)
  })
}

async function visitDialog(page, name, open) {
  await open()
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectPresentable(page, name)
  await page.keyboard.press('Escape')
}

test('the home screen and its dialogs are presentable', async ({ page }) => {
  await expect(button(page, 'Start coding')).toBeVisible()
  await expectPresentable(page, 'home')
  await visitDialog(page, 'new-game', () => button(page, 'Play a seed…').first().click())
  for (const [index, game] of ['escape', 'labyrinth', 'striker'].entries())
    await visitDialog(page, `${game}-help`, () => button(page, 'How to play').nth(index).click())
  await button(page, 'History').click()
  await expect(page.getByText('Nothing here yet')).toBeVisible()
  await expectPresentable(page, 'empty-history')
})

test('a game of Escape is presentable', async ({ page }) => {
  await startSeed(page, 'rain')
  await expectPresentable(page, 'escape')
  await visitDialog(page, 'quit', () => page.keyboard.press('q'))
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await expectPresentable(page, 'escape-won')
})

test('the workbench’s dialogs are presentable', async ({ page }) => {
  await visitDialog(page, 'lesson', () => button(page, 'Start coding').click())
  await button(page, 'Games').click()
  await button(page, 'Code').last().click()
  await button(page, 'Let’s go').click()
  await visitDialog(page, 'examples', () => button(page, 'Examples').click())
  await visitDialog(page, 'bot-help', () => button(page, 'Help').click())
})

test('the pages of settings are presentable', async ({ page }) => {
  const settings = await openSettings(page)
  await expectPresentable(settings, 'settings-escape')
  for (const name of ['Labyrinth', 'Sound', 'Display']) {
    await button(settings, new RegExp(`${name}$`)).click()
    await expect(settings.getByRole('main')).toBeVisible()
    await expectPresentable(settings, `settings-${name.toLowerCase()}`)
  }
})
