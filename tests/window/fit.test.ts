import { setupFor } from '../support/labyrinth/games'
import { careful } from '../support/labyrinth/strategies'
import { close, fill, move } from './escape'
import { drop } from './files'
import { button, expect, openSettings, test } from './fixture'
import { card, keepEndingOpen, perform, script, setOut } from './labyrinth'
import { expectNothingClipped, expectPresentable } from './looks'
import { file } from './striker'
import { setTextSize } from './text-size'

// The most crowded states of each screen. The usual ones are checked where they are played.

const LONG_NAME = 'Wilhelmina Maximiliana Wolfeschlegelstei'
const SMALLEST = { width: 960, height: 600 }

const region = (page, name) => page.getByRole('region', { name })
const badge = (page) => page.getByTestId('player')

async function takeLongName(page) {
  await badge(page).click()
  await button(page, 'Edit Player').click()
  await page.getByLabel('Name').fill(LONG_NAME)
  await button(page, 'Rename').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await button(page, 'Games').click()
}

test('every screen of a player’s says who that is, and leads to the players', async ({ page }) => {
  async function expectNamed(name) {
    await expect(badge(page)).toHaveAccessibleName(`${LONG_NAME} is playing`)
    await expectNothingClipped(page, `named-${name}`)
  }
  await takeLongName(page)
  await button(page.getByRole('article', { name: 'Escape' }), 'Play').click()
  await button(page, /Practice/).click()
  await button(page, /The Monster’s Parlour/).click()
  await move(page, 'ArrowUp')
  await expectNamed('escape')
  await button(page, 'Rooms').click()
  await expect(button(page, /The Monster’s Parlour/)).toBeFocused()
  await expectNamed('rooms')
  await button(page, 'Games').click()
  await setOut(page, 'lantern-copper-95', 'Rogue')
  await expectNamed('labyrinth')
  await button(page, 'Games').click()
  await expect(card(page)).toContainText('The Gate')
  await expectNamed('home')
  await button(page, 'History').click()
  await expect(badge(page)).toContainText(LONG_NAME)
  await button(page, 'Games').click()
  await button(page, 'Start coding').click()
  await button(page, 'Let’s go').click()
  await badge(page).click()
  await expect(page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible()
  await expect(badge(page)).toBeHidden()
})

test('with large text the bar’s buttons are in a menu', async ({ page }) => {
  await setOut(page, 'ember', 'Mage')
  await setTextSize(page, 200)
  await expect(button(page, 'Help')).toBeHidden()
  await button(page, 'Menu').click()
  await expect(page.getByRole('dialog')).toContainText('Seed ember')
  await expectPresentable(page, 'menu')
  await button(page.getByRole('dialog'), 'Help').click()
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^How to play/)
})

test('a long idea hides neither par, the torch, a key nor advice', async ({ page }) => {
  const room = {
    ...{ format: 1, game: 'escape', title: 'A title that goes on '.repeat(9), torch: 30 },
    ...{ idea: 'Think hard before you take the key. '.repeat(30), health: 20 },
    map: ['PK^.+', '###.#', 'E.D..'],
    enemies: [{ kind: 'guard', at: [2, 4], route: 'WE', damage: 1 }],
  }
  await drop(page, file('long', JSON.stringify(room)))
  await button(page, 'Play long').click()
  await move(page, 'ArrowRight')
  await page.keyboard.press('h')
  await expect(region(page, 'Advice')).toContainText('100%')
  await expectPresentable(page, 'escape-crowded')
})

test('each kind of room fits, and so does each turn of the dragon’s that says most', async ({
  page,
}) => {
  test.slow()
  const moments = {
    treasury: ({ after }) => after.room.offer.length > 1,
    crossing: ({ after }) => !after.enemy && after.room.doors.length > 2,
    levelled: ({ events }) => events.some(({ type }) => type === 'levelled'),
    breath: ({ after }) => after.enemy?.intent === 'breath',
    enraging: ({ after }) => after.enemy?.damageIfEnraged,
  }
  const seen = new Set()
  await keepEndingOpen(page)
  await setOut(page, 'ember', 'Warrior')
  for (const step of script(careful, 'warrior', 'ember').steps) {
    await perform(page, step)
    const name = Object.keys(moments).find((name) => !seen.has(name) && moments[name](step))
    if (!name) continue
    seen.add(name)
    await expectNothingClipped(page, `labyrinth-${name}`)
  }
  expect(seen).toEqual(new Set(Object.keys(moments)))
})

test('a 7×7 map has rooms that can be clicked', async ({ page }) => {
  const settings = await openSettings(page)
  await button(settings, 'Dragon’s Labyrinth').click()
  await fill(settings, { 'Rooms along a side': 7 })
  await expect(region(settings, 'Preview')).toContainText('7 × 7')
  await close(settings)
  await setOut(page, 'ember', 'Mage')

  const { steps } = script(careful, 'mage', 'ember', setupFor({ size: 7 }))
  for (const step of steps.slice(0, 40)) await perform(page, step)
  await expectNothingClipped(page, 'labyrinth-7x7')

  await page.setViewportSize(SMALLEST)
  for (const textSize of [100, 200]) {
    await setTextSize(page, textSize)
    const { width, height } = await page.locator('[data-at="3,3"]').boundingBox()
    expect(width).toBeGreaterThan(36)
    expect(height).toBeGreaterThan(28)
  }
})
