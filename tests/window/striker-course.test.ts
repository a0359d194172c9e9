import { solution } from '../support/striker'
import { button, expect, test, WITH_MOTION } from './fixture'
import { expectPresentable } from './looks'
import { levelButton, openStriker, paste, result, runToEnd } from './striker'

test.use(WITH_MOTION)

async function expectThreeStars(page) {
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal! 3 of 3 stars')
}

test('the answer of a question is shown, even if it is an array', async ({ page }) => {
  await openStriker(page, 22)
  await paste(page, solution(22))
  await button(page, 'Step').click()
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
