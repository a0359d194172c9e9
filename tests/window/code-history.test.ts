import { mkdirSync, renameSync, rmdirSync } from 'node:fs'
import { inProfile } from '../support/folders'
import { solution } from '../support/striker'
import { BROWSER_ONLY, button, expect, openSecondPage, test } from './fixture'
import { expectPresentable } from './looks'
import {
  clickAll,
  editor,
  expectCode,
  file,
  openLevel,
  openPrograms,
  openStriker,
  paste,
  pick,
  runToEnd,
  restore,
} from './striker'

const saving = (page) => page.getByTestId('saving')
const versions = (page) => page.getByRole('dialog').locator('label strong')

test('a program that was run, reset and opened over is compared and restored after a kill', async ({
  launch,
}) => {
  const first = await launch()
  await openStriker(first.page)
  await button(first.page, 'History').click()
  await expect(first.page.getByRole('dialog')).toContainText('Nothing yet')
  await button(first.page, 'Close').click()
  await paste(first.page, solution(1))
  await runToEnd(first.page)
  await paste(first.page, 'moveRight()\nmoveUp()')
  await button(first.page, 'Reset').click()
  await pick(first.page, 'Open…', file('a.js', 'opened()'))
  await expectCode(first.page, 'opened()')
  await pick(first.page, 'Open…', file('b.js', 'moveRight()\nshootBall()'))
  await expectCode(first.page, 'moveRight()\nshootBall()')
  await expect(saving(first.page)).toHaveText('Saved')
  await first.kill()

  const { page } = await launch()
  await clickAll(page, 'Keep coding', 'History')
  await expect(versions(page)).toHaveText([
    'Before you opened a file',
    'Before Reset',
    'Before you deleted code',
  ])
  await expect(page.getByRole('radio', { name: /3 stars/ })).toHaveCount(1)
  await page.keyboard.press('ArrowDown')
  await expect(
    page.getByRole('region', { name: 'This version beside your code' }).locator('p'),
  ).toHaveText(['moveRight()', /Goes: shootBall\(\)/, /Comes back: moveUp\(\)/])
  await expectPresentable(page, 'code-history')
  await button(page, 'Restore this version').click()
  await expectCode(page, 'moveRight()\nmoveUp()')
  await restore(page, 'Before you restored another')
  await expectCode(page, 'moveRight()\nshootBall()')
})

test(
  'a second tab follows the code, and its lesson changes nothing',
  BROWSER_ONLY,
  async ({ page }) => {
    await button(page, 'Start coding').click()
    const second = await openSecondPage(page)
    await expect(button(second, 'Let’s go')).toBeVisible()
    await button(page, 'Let’s go').click()
    await paste(page, 'newer()')
    await expectCode(second, 'newer()')
    await button(second, 'Let’s go').click()
    await paste(second, 'newest()')
    await expectCode(page, 'newest()')
  },
)

test('code that is typed while the folder is away survives a kill', async ({
  launch,
  dataFolder,
}) => {
  const first = await launch()
  await openStriker(first.page)
  await paste(first.page, 'before()')
  await expect(saving(first.page)).toHaveText('Saved')
  renameSync(`${dataFolder}/saves`, `${dataFolder}/away`)
  await first.page.keyboard.type(' // after')
  await expect(saving(first.page)).toHaveText('Saved here')
  await expect(first.page.getByRole('alert')).toContainText('the data folder cannot be found')
  await expectPresentable(first.page, 'folder-away')
  await first.kill()

  renameSync(`${dataFolder}/away`, `${dataFolder}/saves`)
  const { page } = await launch()
  await button(page, 'Keep coding').click()
  await expectCode(page, 'before() // after')
  await expect(saving(page)).toHaveText('Saved')
})

test('the course comes back to the level that was opened last', async ({ page }) => {
  await openStriker(page)
  await openLevel(page, 2)
  await paste(page, 'second()')
  await button(page, /^Level 1:/).click()
  await expect(editor(page)).not.toContainText('second')
  await clickAll(page, 'Games', 'Keep coding')
  await expect(button(page, /^Level 1:/)).toHaveAttribute('aria-current', 'true')
})

async function openBots(page, game) {
  await button(page.getByRole('article', { name: game }), 'Code').click()
}

test('a bot keeps its class and seed', async ({ launch }) => {
  const first = await launch()
  await openBots(first.page, 'Dragon’s Labyrinth')
  await button(first.page, 'Let’s go').click()
  await first.page.getByLabel('Class', { exact: true }).selectOption('Mage')
  await first.page.getByLabel('Seed').fill('moss')
  await paste(first.page, 'attack()')
  await expect(saving(first.page)).toHaveText('Saved')
  await first.quit()

  const { page } = await launch()
  await openBots(page, 'Dragon’s Labyrinth')
  await expect(page.getByLabel('Seed')).toHaveValue('moss')
  await expect(page.getByRole('img', { name: /You have 80 of 80 health/ })).toBeVisible()
})

test('a bot comes along to each room that is looked at, and leaves no copy there', async ({
  page,
}) => {
  const goTo = (level) => page.getByLabel('Level', { exact: true }).selectOption(level)
  await openBots(page, 'Escape')
  await button(page, 'Let’s go').click()
  await paste(page, 'first()')
  await goTo('escape/1')
  await expect(page.getByTestId('board')).toHaveAttribute('data-size', '4x7')
  await expectCode(page, 'first()')
  await goTo('escape/classic')
  await expect(page.getByTestId('board')).toHaveAttribute('data-size', '5x5')
  await paste(page, 'second()')
  await goTo('escape/1')
  await expect(page.getByTestId('board')).toHaveAttribute('data-size', '4x7')
  await expectCode(page, 'second()')
})

test('a pupil’s bot stays the pupil’s in another room', async ({ page }) => {
  await openBots(page, 'Escape')
  await button(page, 'Let’s go').click()
  await paste(page, 'mine()')
  await button(page, 'Games').click()
  await openPrograms(page, 'Escape bots')
  await pick(page, 'Add files…', file('ana.js', 'moveUp()'))
  await button(page, 'ana.js').click()
  await page.getByLabel('Level', { exact: true }).selectOption('escape/1')
  await expect(page.getByTestId('board')).toHaveAttribute('data-size', '4x7')
  await expect(page.getByRole('complementary', { name: 'Someone else’s program' })).toContainText(
    'ana.js',
  )
  await expectCode(page, 'moveUp()')
  await paste(page, 'marking()')
  await button(page, 'Class').click()
  await button(page, 'Games').click()
  await openBots(page, 'Escape')
  await expectCode(page, 'mine()')
})

test('code that cannot be read is not shown as none, and opens once it can be', async ({
  launch,
  dataFolder,
}) => {
  const first = await launch()
  await openStriker(first.page)
  await paste(first.page, 'mine()')
  await expect(saving(first.page)).toHaveText('Saved')
  await first.quit()
  // Permissions do not stop root, but a folder in a file's place stops everyone.
  const notebook = inProfile(dataFolder, 'code', 'striker.json')
  renameSync(notebook, `${notebook}.away`)
  mkdirSync(notebook)

  const { page } = await launch()
  await expect(page.getByRole('article', { name: 'Striker' })).toContainText('cannot be read now')
  await button(page, 'Keep coding').click()
  await expect(page.getByRole('main')).toContainText('cannot be opened')
  await expect(editor(page)).toBeHidden()
  await expectPresentable(page, 'unreadable-code')
  rmdirSync(notebook)
  renameSync(`${notebook}.away`, notebook)
  await button(page, 'Try again').click()
  await expectCode(page, 'mine()')
})
