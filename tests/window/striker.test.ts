import { RUNAWAYS, solution } from '../support/striker'
import { button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import {
  clickAll,
  editor,
  expectCode,
  levelButton,
  litLine,
  openStriker,
  paste,
  result,
  runToEnd,
  step,
  restore,
} from './striker'

async function playThrough(page, solve) {
  test.slow()
  await button(page, 'Start coding').click()
  for (const level of [1, 2, '2a', 3, '3a', 4, '4a', '4b', '4c', 5]) {
    await button(page, 'Let’s go').click()
    await solve(level)
    await expect(result(page)).toContainText('Goal! 3 of 3 stars')
    await button(page, level === 5 ? 'Games' : 'Next level').click()
  }
  await expect(page.getByText('10 of 48 levels · 30 of 144 stars')).toBeVisible()
}

test('the first chapter is solved by typing @web', async ({ page }) => {
  await playThrough(page, async (level) => {
    await editor(page).click()
    await page.keyboard.press('ControlOrMeta+a')
    // Typed key for key, as from a worksheet, closing brackets and all.
    await page.keyboard.type(solution(level).replace(/^ +/gm, ''))
    await page.keyboard.press('ControlOrMeta+Enter')
    await expect(step(page)).toHaveText(/^Step/)
    await page.getByLabel('Timeline').press('End')
  })
})

test('the debugger goes both ways, with lines, answers, variables and output', async ({ page }) => {
  await openStriker(page, 3)
  await paste(
    page,
    'let steps = 0\nwhile (!inFront()) {\nmoveRight()\nconsole.log("<b>", ++steps)\n}',
  )
  const striker = page.locator('.stage').getByTestId('striker')
  await button(page, 'Step').click()
  await expect(litLine(page)).toHaveText('let steps = 0')
  await button(page, 'Step').click()
  await expect(page.getByTestId('answer')).toHaveText('inFront() → false')
  await clickAll(page, 'Step', 'Step', 'Step')
  await expect(striker).toHaveAttribute('data-at', '2,1')
  await expect(page.getByRole('list', { name: 'Variables' })).toHaveText('steps = 1')
  await expect(page.getByLabel('Output')).toHaveValue('<b> 1')

  await clickAll(page, 'Back', 'Back', 'Back')
  await expect(striker).toHaveAttribute('data-at', '2,0')
  await expect(page.getByLabel('Output')).toHaveValue('')
  await page.getByLabel('Timeline').fill('8')
  await expect(page.getByTestId('answer')).toHaveText('inFront() → true')

  await page.getByLabel('Timeline').fill('1')
  await clickAll(page, 'Resume', 'Pause', 'Resume')
  await expect(result(page)).toContainText('No shot')
  await button(page, 'Stop').click()
  await expect(striker).toHaveAttribute('data-at', '2,0')
})

test('a run shows the first miss, and any other kick-off can be watched', async ({ page }) => {
  await openStriker(page, 5)
  await expect(page.getByText('512 different kick-offs')).toBeVisible()
  await paste(
    page,
    'for (let i = 0; i < 7; i++) {\nif (inFront()) wait()\nmoveRight()\n}\nshootBall()',
  )
  await runToEnd(page)
  await expect(page.getByText('Scored in 432 of 512 kick-offs')).toBeVisible()
  await expect(result(page)).toContainText('Tackled. Line 3: You waited')
  await expectPresentable(page, 'striker-miss')

  await button(page, 'Previous kick-off').click()
  await expect(page.getByTestId('attempt')).toHaveText('8')
  await page.getByLabel('Timeline').press('End')
  await expect(result(page)).toContainText('Scored this time')
  await page.getByTestId('results').click()
  await expect(page.getByTestId('attempt')).toHaveText(/^2\d\d$/)
})

test('Step keeps to the kick-off that was picked, and a double click on Run plays on', async ({
  page,
}) => {
  const kickOff = (number) => button(page, new RegExp(`^kick-off ${number}`))
  await openStriker(page, 3)
  await paste(page, 'moveRight()\nmoveUp()')
  await kickOff(3).click()
  await button(page, 'Step').click()
  await expect(step(page)).toHaveText(/^Step 1 /)
  await expect(kickOff(3)).toHaveAttribute('aria-pressed', 'true')

  await button(page, 'Stop').click()
  await button(page, 'Run').dblclick({ delay: 150 })
  await expect(result(page)).toContainText('No shot')
  await expect(kickOff(1)).toHaveAttribute('aria-pressed', 'true')

  await paste(page, 'moveRight()')
  await expect(result(page)).toContainText('Before your change: No shot')
  await button(page, 'Reset').click()
  await expect(result(page)).toHaveText('The code that was here is kept in History.')
})

test('the editor completes, explains, hints and mends', async ({ page }) => {
  await openStriker(page)
  await editor(page).click()
  await page.keyboard.type('moveR')
  await page.getByRole('option', { name: 'moveRight()' }).click()
  await page.keyboard.type(' // why?\nshotBall()')
  await editor(page).getByText('moveRight').hover()
  await expect(page.getByText('Runs one cell to the right')).toBeVisible()
  await runToEnd(page)
  await expect(page.locator('.problem')).toHaveText('shotBall')
  await button(page, 'Change it to shootBall').click()
  await expectCode(page, 'moveRight() // why?\nshootBall()')
  await expect(result(page)).toHaveText('')
  await clickAll(page, 'Hint', 'Next hint', 'Next hint')
  await expect(page.getByRole('region', { name: 'Task' })).toContainText('five times')
})

test('code survives a kill, is not run by opening it, and comes back after a reset @web', async ({
  launch,
}) => {
  const first = await launch()
  await openStriker(first.page, 2)
  await paste(first.page, 'while (true) {}')
  await levelButton(first.page, 1).click()
  await expect(levelButton(first.page, 1)).toHaveAttribute('aria-current', 'true')
  await paste(first.page, solution(1))
  await button(first.page, 'Reset').click()
  await expect(first.page.getByTestId('saving')).toHaveText('Saved')
  await button(first.page, 'Games').click()
  await expect(button(first.page, 'Keep coding')).toBeVisible()
  await first.kill()

  const { page } = await launch()
  await button(page, 'Keep coding').click()
  await restore(page, 'Before Reset')
  await expectCode(page, solution(1))
  await levelButton(page, 2).click()
  await expectCode(page, 'while (true) {}')
  await expect(step(page)).toHaveText('Not running')
  await expect(result(page)).toHaveText('')
})

test('a runaway can be stopped or left to end, and the next run works @web', async ({ page }) => {
  await openStriker(page)
  const [code, words] = RUNAWAYS['a loop over a slow built-in']
  await paste(page, code)
  await clickAll(page, 'Run', 'Stop', 'Run', 'Hint')
  await expect(result(page)).toContainText(words)
  await paste(page, solution(1))
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal!')
  await expectPresentable(page, 'striker-goal')
})

test('the home screen leaves the editor unloaded', async ({ page }) => {
  const loaded = []
  page.on('request', (request) => loaded.push(request.url()))
  await page.reload()
  await expect(button(page, 'Start coding')).toBeVisible()
  expect(loaded.join()).not.toContain('Workbench')
  await openStriker(page)
  expect(loaded.join()).toContain('Workbench')
})
