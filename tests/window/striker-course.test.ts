import { solution } from '../support/striker'
import { button, expect, test, WITH_MOTION } from './fixture'
import { expectPresentable } from './looks'
import { clickAll, levelButton, openLevel, openStriker, paste, result, runToEnd } from './striker'

test.use(WITH_MOTION)

/** Clicks the palette, and types whatever is in an array. */
async function write(page, ...steps) {
  for (const step of steps) {
    if (Array.isArray(step)) await page.keyboard.type(step[0])
    else await button(page, step).click()
  }
}

async function expectThreeStars(page) {
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal! 3 of 3 stars')
}

test('a function and an array are written with the palette', async ({ page }) => {
  await openStriker(page, 10)
  const dodge = ['moveUp()', 'moveRight()', 'moveRight()', 'moveDown()']
  await write(page, 'function', ['dodge'], ...dodge, 'Next line', 'dodge()')
  await write(page, 'while', '!inFront()', 'moveRight()', 'Next line', 'dodge()')
  await write(page, 'moveRight()', 'moveRight()', 'dodge()', 'shootBall()')
  await expectThreeStars(page)

  await openLevel(page, 22)
  await write(page, 'for…of', 'teamMates()', 'if', '!isMarked()', ['item'], 'passTo()', ['item'])
  await clickAll(page, 'Next line', 'Next line', 'shootBall()', 'Step')
  await expect(page.getByTestId('answer')).toHaveText('teamMates() → [6, 4, 2, 7, 5, 3]')
  await page.getByLabel('Timeline').press('End')
  await expect(result(page)).toContainText('Goal! 3 of 3 stars')
})

test('the final is reached by the course map, and won', async ({ page }) => {
  await openStriker(page, 24)
  await expect(page.getByRole('img', { name: /Team-mate 6 is marked.*goalkeeper/ })).toBeVisible()
  await paste(page, solution(24))
  await expectThreeStars(page)
  await expect(button(page, 'Next level')).toBeHidden()
  await expectPresentable(page, 'striker-final')

  await button(page, /^Course map/).press('Enter')
  const map = page.getByRole('dialog', { name: 'Course map' })
  await expect(levelButton(map, 24)).toBeFocused()
  await expect(map).toContainText('3 of 72 stars')
  await expectPresentable(page, 'course-map')
  await levelButton(map, 1).click()
  await expect(page.getByRole('navigation', { name: 'Levels' })).toContainText('First steps')
})
