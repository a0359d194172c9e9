import { close, expectAt, expectSize, field, fill, move, startSeed, turn } from './escape'
import { BROWSER_ONLY, button, expect, openSecondPage, openSettings, test } from './fixture'
import { setOut } from './labyrinth'
import { expectPresentable } from './looks'
import { clickAll } from './striker'

const offer = (page) => page.getByRole('complementary', { name: 'The game that you left' })

async function atTurnTwo(page) {
  await startSeed(page, 'moss')
  await move(page, 'ArrowRight', 'ArrowRight')
}

async function expectTurnTwo(page) {
  await expect(turn(page)).toHaveText('2')
  await expectAt(page, 'player', '0,2')
}

test('a game that R gave up is taken back at once', async ({ page }) => {
  await atTurnTwo(page)
  await page.keyboard.press('r')
  await expect(turn(page)).toHaveText('0')
  await expect(offer(page)).toContainText('You left The classic room, turn 2.')
  await expectPresentable(page, 'take-back')
  await button(page, 'Go back to it').click()
  await expectTurnTwo(page)
  await expect(offer(page)).toBeHidden()
  await move(page, 'ArrowRight')
})

test('a game that Restart now gave up is carried on from History, after a kill', async ({
  launch,
}) => {
  const first = await launch()
  await atTurnTwo(first.page)
  const settings = await openSettings(first.page)
  await fill(settings, { Rows: 9 })
  await button(settings, 'Restart now').click()
  await expect(offer(first.page)).toBeVisible()
  await close(settings)
  await move(first.page, ...Array(5).fill('ArrowUp'))
  await expect(offer(first.page)).toBeHidden()
  await first.kill()

  const { page } = await launch()
  await button(page, 'History').click()
  await expectPresentable(page, 'history-carry-on')
  await button(page, 'Carry on').click()
  await expectTurnTwo(page)
  await expectSize(page, '5x5')
})

test('History forgets its filter once it has been left', async ({ page }) => {
  await atTurnTwo(page)
  await clickAll(page, 'Games', 'History', /^Escape/, 'Watch', 'History')
  await expect(button(page, /^Escape/)).toHaveAttribute('aria-pressed', 'true')
  await clickAll(page, 'Games', 'History')
  await expect(button(page, /^All games/)).toHaveAttribute('aria-pressed', 'true')
})

test('a second tab shows each turn of the first', BROWSER_ONLY, async ({ page }) => {
  await startSeed(page, 'moss')
  const second = await openSecondPage(page)
  await expect(turn(second)).toHaveText('0')
  await move(page, 'ArrowRight', 'ArrowRight')
  await expectTurnTwo(second)
})

for (const [leaving, leave] of [
  ['Done', close],
  [
    'another page',
    (settings) =>
      button(settings, 'Sound')
        .click()
        .then(() => close(settings)),
  ],
]) {
  test(`${leaving} keeps the valid settings beside a wrong one`, async ({ page }) => {
    const settings = await openSettings(page)
    await fill(settings, { Rows: 99, Columns: 8 })
    await field(settings, 'Health').fill('7')
    await leave(settings)
    const again = await openSettings(page)
    for (const [name, value] of Object.entries({ Rows: '5', Columns: '8', Health: '7' })) {
      await expect(field(again, name)).toHaveValue(value)
    }
  })
}

test('two settings windows keep each other’s changes', BROWSER_ONLY, async ({ page }) => {
  const one = await openSettings(page)
  const other = await openSecondPage(one)
  await fill(one, { Rows: 7 })
  await fill(other, { Columns: 9 })
  for (const settings of [one, other]) {
    await expectSize(settings, '7x9')
    await expect(field(settings, 'Rows')).toHaveValue('7')
  }
})

test('a hero whom a new game displaced is taken back from the gate', async ({ page }) => {
  await setOut(page, 'ember', 'Mage')
  await move(page, 'ArrowRight')
  await page.keyboard.press('n')
  await button(page, 'Start').click()
  await expect(offer(page)).toContainText('turn 1.')
  await expectPresentable(page, 'take-back-hero')
  await button(page, 'Go back to it').click()
  await expect(turn(page)).toHaveText('1')
})
