import { packText, roomLevel, SHOT, strikerLevel } from '../support/packs'
import { drop } from './files'
import { button, expect, test, WEB_TOO } from './fixture'
import { expectPresentable, expectTappable } from './looks'
import { expectCode, file, paste, result, runToEnd } from './striker'

const pack = (levels) => file('week-3.turnstone-pack', packText(levels))

async function addPack(page, levels) {
  await drop(page, pack(levels))
  await button(page, 'Add week-3.turnstone-pack').click()
}

test(
  'a pupil drops a pack, earns its stars, and keeps them in a newer one',
  WEB_TOO,
  async ({ page }) => {
    await addPack(page)
    await button(page, 'Code Shot 1').click()
    await button(page, 'Let’s go').click()
    await paste(page, SHOT)
    await runToEnd(page)
    await expect(result(page)).toContainText('Goal!')
    await button(page, 'Pack').click()

    await button(page, 'Play Room 2').click()
    await expect(page.getByTestId('turn')).toHaveText('0')
    await page.keyboard.press('ArrowRight')
    await expect(page.getByTestId('turn')).toHaveText('1')
    await page.keyboard.press('d')
    await expect(page.getByTestId('turn')).toHaveText('2')

    await addPack(page, [strikerLevel('new'), strikerLevel('1'), roomLevel('2')])
    await expect(page.getByText('The pack “Week 3” is updated.')).toBeVisible()
    await page.reload()
    await expect(page.getByText('6 of 9 stars')).toBeVisible()
    await button(page, 'Code Shot 1').click()
    await expectCode(page, SHOT)
  },
)

test('a bad pack names its level, and a good one stands beside the course until it is removed', async ({
  page,
}) => {
  await addPack(page, [strikerLevel('1'), roomLevel('2', { map: ['P..', '...', '...'] })])
  await expect(page.getByRole('alert')).toContainText('Level 2 ("Room 2", id "2"): The map needs')
  await button(page, 'Cancel').click()

  await addPack(page)
  await expect(button(page, 'Code Shot 1')).toBeFocused()
  await expectPresentable(page, 'pack')
  await expectTappable(page, 'pack')
  await button(page, 'Games').click()
  await expect(button(page, /^Week 3/)).toBeFocused()
  await expectPresentable(page, 'home-with-pack')

  await button(page, 'Play').first().click()
  await page.getByLabel('Pack').selectOption({ label: 'Week 3' })
  await expect(button(page, /Room 2$/)).toBeVisible()
  await expectPresentable(page, 'lobby-with-pack')
  await button(page, 'Games').click()

  await button(page, /^Week 3/).click()
  await button(page, 'Remove pack').click()
  await button(page, 'Remove').click()
  await expect(button(page, 'Start coding')).toBeVisible()
  await expect(page.getByRole('navigation', { name: 'Packs' })).toHaveCount(0)
})
