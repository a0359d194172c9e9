import { examples } from '../support/bots'
import { turnstone } from '../support/command'
import { button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import {
  editor,
  expectCode,
  file,
  openPrograms,
  openStriker,
  paste,
  pick,
  result,
  runToEnd,
  restore,
} from './striker'

const narrator = (page) => page.getByTestId('narrator')
const dialog = (page) => page.getByRole('dialog')

async function openCode(page, game) {
  await button(page.getByRole('article', { name: game }), 'Code').click()
  await expect(dialog(page)).toContainText('A bot is a program')
  await button(page, 'Let’s go').click()
}

async function openExample(page, name) {
  await button(page, 'Examples').click()
  await button(page, new RegExp(`^${name}`)).click()
}

test('an Escape bot plays 1,000 games, and a lost one is stepped through', async ({ page }) => {
  const args = ['run', '-', '--level', 'escape/classic', '--games', '1000', '--seed', 'moss']
  const row = JSON.parse(turnstone([...args, '--json'], { input: examples('escape')[1] }).stdout)

  await openCode(page, 'Escape')
  await button(page, 'moveRight()').click()
  await runToEnd(page)
  await expect(result(page)).toContainText('The program ended before the game did')

  await openExample(page, 'Wanderer')
  await openExample(page, 'Sprinter')
  await expect(editor(page)).toContainText('eyes shut')
  await button(page, 'History').click()
  await dialog(page).getByText('Before an example').last().click()
  await button(page, 'Restore this version').click()
  await expectCode(page, 'moveRight();')
  await restore(page, 'Before you restored another')

  await page.getByLabel('Seed').fill('moss')
  await button(page, 'Play 1,000 games').click()
  await expect(dialog(page).getByRole('status')).toHaveText(
    `Won ${row.won} of 1,000 games (${row.won / 10}%).`,
  )
  await expect(page.getByTestId('rate')).toHaveText(`${row.won / 10}%`)
  await expect(dialog(page).getByRole('row')).toHaveCount(row.outcomes.length)
  await expect(page.getByTestId('best-rate')).toHaveText('>99.9%')
  await expect(dialog(page)).toContainText('within 24 turns')
  await expectPresentable(page, 'batch')

  await button(page, 'Watch one: Killed by the monster').click()
  await expect(page.getByTestId('game')).toHaveText(
    `Game ${row.problem.game}, seed ${row.problem.seed}`,
  )
  await expect(button(page, 'Pause')).toBeVisible()
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  await expect(result(page)).toContainText(`Killed by the monster. Line ${row.problem.line}`)
  await expect(narrator(page)).toContainText(/Line \d+: move\w+\(\)\..*The monster mauls you/)
  const health = page.locator('[role=meter][aria-label=Health]')
  await expect(health).toHaveAttribute('aria-valuenow', '0')
  await expectPresentable(page, 'escape-bot')
  await page.getByRole('slider', { name: 'Timeline' }).press('Home')
  await expect(health).toHaveAttribute('aria-valuenow', '10')
  await expect(page.locator('[data-piece=player]')).toHaveAttribute('data-at', '0,0')

  await button(page, 'Next lost game').click()
  await expect(page.getByTestId('game')).not.toContainText(`Game ${row.problem.game},`)

  await page.getByLabel('Level').selectOption('escape/1')
  await expect(page.getByTestId('board')).toHaveAttribute('data-size', '4x7')
  await expect(editor(page)).toContainText('eyes shut')
})

test('a batch can be stopped, and a runaway ends it with a message', async ({ page }) => {
  await openCode(page, 'Dragon’s Labyrinth')
  await openExample(page, 'Looter')
  await button(page, 'Play 1,000 games').click()
  await expect(dialog(page)).toContainText(/Won \d+ of [1-9]/)
  await expect(dialog(page).getByRole('progressbar')).toBeVisible()
  await expectPresentable(page, 'batch-under-way')
  await button(dialog(page), 'Stop').click()

  await paste(page, 'let turns = 0\nwhile (true) {}')
  await button(page, 'Play 1,000 games').click()
  await expect(dialog(page)).toContainText('Stopped in game 1. Line 2: This loop never ends')
})

test('a labyrinth bot is told what is wrong, and an example slays the dragon', async ({ page }) => {
  await openCode(page, 'Dragon’s Labyrinth')
  await page.getByLabel('Class').selectOption('Mage')
  await expect(page.getByRole('img', { name: /You have 80 of 80 health/ })).toBeVisible()
  await button(page, 'What look() sees').click()
  await expect(page.getByLabel('The answer')).toHaveValue(/class: "mage"/)
  await expectPresentable(page, 'sight')
  await button(page, 'Close').click()

  await button(page, 'useItem("Health Potion")').click()
  await runToEnd(page)
  await expect(result(page)).toContainText('Line 1: You have no "Health Potion"')

  await openExample(page, 'Dragon slayer')
  await runToEnd(page)
  await expect(result(page)).toContainText('The dragon is slain!')
  await expect(narrator(page)).toContainText('Ignarax falls.')
  await expectPresentable(page, 'labyrinth-bot')
})

test('a class’s bots each play the same 1,000 games', async ({ page }) => {
  await openPrograms(page, 'Escape bots')
  await pick(page, 'Add files…', [file('a.js', examples('escape')[1]), file('b.js', 'moveUp()')])
  await expect(page.getByRole('row')).toHaveText([
    /Games/,
    /a.js Won 7\d\d of 1,000 games \(7\d(\.\d)?%\)\. Killed/,
    /b.js Won 0 of 1,000 games \(0%\)\. Ended too soon/,
  ])
})

test('a screen reader hears each step of a Striker program', async ({ page }) => {
  await openStriker(page)
  await paste(page, 'let n = 1;\nconsole.log(inFront());\nmoveRight();')
  for (const words of [
    'Step 1. Line 1: let n = 1.',
    'Step 2. Line 2: inFront() answers false. It prints: false.',
    /Step 3\. Line 3: moveRight\(\)\. The striker is at row \d/,
  ]) {
    await button(page, /^Step/).click()
    await expect(narrator(page)).toHaveText(words)
  }

  await button(page, 'Explore the board').press('Enter')
  await expect(page.locator(':focus')).toHaveAccessibleName(/^The striker, with the ball\./)
  await expect(page.getByRole('gridcell', { name: /^The goal\./ })).toHaveCount(3)
})
