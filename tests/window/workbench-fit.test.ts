import { solution } from '../support/striker'
import { button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import { clickAll, editor, openStriker, paste, result, runToEnd } from './striker'

const SIZES = [
  { width: 960, height: 600 },
  { width: 1280, height: 800 },
]
const WATCHED = 'let goals = [1, 2, 3]\nconsole.log(goals)\n'

/** Runs in the page: whatever a learner needs and cannot see. */
function crampedParts() {
  const faults = []
  const name = (part) => part.outerHTML.slice(0, 100)
  for (const box of document.querySelectorAll('body, header, main, main > *')) {
    if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      faults.push(`overflows: ${name(box)}`)
  }

  const MAY_BE_UNSEEN = '.explorer, [aria-label=Commands], [aria-label=Result]'
  for (const part of document.querySelectorAll('button:enabled, input, select')) {
    if (!part.checkVisibility() || part.closest(MAY_BE_UNSEEN)) continue
    const { left, top, right, bottom } = part.getBoundingClientRect()
    const isInSight = (x) => part.contains(document.elementFromPoint(x, (top + bottom) / 2))
    if (bottom > innerHeight || ![left + 3, right - 3].every(isInSight))
      faults.push(`out of sight: ${name(part)}`)
  }

  const code = document.querySelector('.code').shadowRoot.querySelector('.cm-scroller')
  const linesIn = (box) => box.clientHeight / parseFloat(getComputedStyle(box).lineHeight)
  const stage = document.querySelector('.stage')
  const verdict = document.querySelector('[aria-label=Result]')
  if (code.scrollWidth > code.clientWidth) faults.push('the code scrolls sideways')
  if (linesIn(code) < 4) faults.push('under four lines of code')
  if (stage.clientHeight < innerHeight / 4) faults.push('a tiny stage')
  if (verdict.textContent.trim() && linesIn(verdict) < 1.5) faults.push('no room for the verdict')
  return faults
}

const scaleText = (page, percent) =>
  page.evaluate(
    (scale) => document.documentElement.style.setProperty('--text-scale', scale),
    `${percent / 100}`,
  )

async function expectToFitEverySize(page, name) {
  for (const size of SIZES) {
    await page.setViewportSize(size)
    for (const percent of [200, 150, 100]) {
      const label = `${name}.${size.width}.${percent}`
      await scaleText(page, percent)
      await expect.poll(() => page.evaluate(crampedParts), label).toEqual([])
    }
  }
}

test('Striker’s fullest level fits, with a hint, watches and a verdict', async ({ page }) => {
  await openStriker(page, 24)
  await paste(page, WATCHED + solution(24))
  await button(page, 'Hint').click()
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal!')
  await expectToFitEverySize(page, 'final')
  await button(page, 'Lesson').click()
  await expectPresentable(page, 'lesson')
  await clickAll(page, 'Let’s go', /Course map/)
  await expectPresentable(page, 'map')
})

test('with large text a hint comes into sight, and a lesson opens at its start', async ({
  page,
}) => {
  await openStriker(page, 24)
  await page.setViewportSize(SIZES[0])
  await scaleText(page, 200)
  await button(page, 'Hint').click()
  await expect(page.getByText('Hint 1 of 3.')).toBeInViewport({ ratio: 0.9 })
  await button(page, 'Lesson').click()
  await expect(page.getByRole('heading', { name: 'Cup final' })).toBeInViewport()
})

test('a miss among 512 kick-offs fits, and a long line wraps under its indent', async ({
  page,
}) => {
  await openStriker(page, 5)
  await paste(
    page,
    `for (let i = 0; i < 7; i++) {\n    moveRight() // ${'on and '.repeat(20)}\n}\nshootBall()`,
  )
  await runToEnd(page)
  await expect(result(page)).toContainText('but not in this one')
  await expectToFitEverySize(page, 'miss')

  const start = await editor(page).getByText('moveRight').boundingBox()
  const rows = await editor(page)
    .getByText('on and')
    .evaluate((comment) => Array.from(comment.getClientRects(), ({ left }) => left))
  expect(rows.length).toBeGreaterThan(1)
  expect(Math.min(...rows)).toBeGreaterThan(start.x)

  await scaleText(page, 200)
  await button(page, 'More').click()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Reset')).toBeHidden()
  await clickAll(page, 'More', 'Reset')
  await expect(editor(page)).not.toContainText('moveRight')
  await expect(button(page, 'Save…')).toBeHidden()
})

for (const game of ['Escape', 'Dragon’s Labyrinth']) {
  test(`the bots’ workbench of ${game} fits, and so do its dialogs`, async ({ page }) => {
    await button(page.getByRole('article', { name: game }), 'Code').click()
    await clickAll(page, 'Let’s go', 'Examples')
    await expect(page.getByRole('dialog', { name: 'Example bots' })).toBeVisible()
    await expectPresentable(page, `${game[0]}-examples`)
    await button(page, 'Close').click()

    await paste(page, WATCHED + (game === 'Escape' ? 'while (true) moveRight()' : 'attack()'))
    await button(page, 'Play 1,000 games').click()
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('of 1,000 games')
    await expectPresentable(page, `${game[0]}-batch`)
    await clickAll(page, 'Close', 'Hint')
    await runToEnd(page)
    await expect(result(page)).toContainText('Line')
    await expectToFitEverySize(page, `${game[0]}-bot`)
    await button(page, 'What look() sees').click()
    await expectPresentable(page, `${game[0]}-sight`)
  })
}
