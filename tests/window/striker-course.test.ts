import { strikerLevel } from '../support/levels'
import { solution } from '../support/striker'
import { button, expect, test, WITH_MOTION } from './fixture'
import { expectPresentable } from './looks'
import {
  clickAll,
  editor,
  expectCode,
  levelButton,
  openLevel,
  openStriker,
  paste,
  result,
  runToEnd,
} from './striker'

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
  await expectPresentable(page, 'striker-final')

  await button(page, /^Course map/).press('Enter')
  const map = page.getByRole('dialog', { name: 'Course map' })
  await expect(levelButton(map, 24)).toBeFocused()
  await expect(map).toContainText('3 of 144 stars')
  await expectPresentable(page, 'course-map')
  await levelButton(map, 1).click()
  await expect(page.getByRole('navigation', { name: 'Levels' })).toContainText('First steps')
})

test('a program is predicted, and another is mended', async ({ page }) => {
  await openStriker(page, '24a')
  await expect(page.getByRole('region', { name: 'The program to predict' })).toContainText(
    '[2, 1, 3]',
  )
  await paste(page, 'moveRight();\nmoveRight();\nmoveRight();')
  await runToEnd(page)
  await expect(result(page)).toContainText('Line 3: You are right for 2 commands.')
  await expectPresentable(page, 'striker-predict')
  await paste(page, solution('24a'))
  await expectThreeStars(page)

  await openLevel(page, '7a')
  await expect(editor(page)).toContainText('i < 4')
  await runToEnd(page)
  await expect(result(page)).toContainText('Tackled')
  await paste(page, solution('7a'))
  await expectThreeStars(page)
  await button(page, 'Reset').click()
  await expectCode(page, strikerLevel('7a').starter)
})

test('the last level leads to Escape’s bots', async ({ page }) => {
  await openStriker(page, 29)
  await paste(page, solution(29))
  await expectThreeStars(page)
  await button(page, 'Write a bot for Escape').click()
  await expect(page.getByRole('heading', { name: /Escape/, level: 1 })).toBeVisible()
})

test('the teacher’s guide is read in each language, and printed whole', async ({ page }) => {
  await clickAll(page, 'The class', 'Teacher’s guide')
  const guide = page.getByRole('region', { name: 'Guide' })
  await expect(guide).toContainText('has not been tried in a classroom')
  await page.getByLabel('Part').selectOption({ label: 'Lesson 2: Choosing and waiting' })
  await expect(guide).toContainText('4a (Hold on)')
  const answer = guide.getByRole('region', { name: 'Level 4c' }).getByTestId('answer')
  await expect(answer).toContainText('in front')
  await expectPresentable(page, 'guide')
  await page.getByLabel('Language').selectOption('python')
  await expect(answer).toHaveText(solution('4c', 'py'))

  await page.getByLabel('Part').selectOption('all')
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByTestId('answer')).toHaveCount(48)
  await expect(button(page, 'Print…')).toBeHidden()
  // On paper nothing may be left inside a box that scrolls.
  expect(await guide.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0)
})
