import { nameOption } from '../../src/games/labyrinth/words'
import { careful } from '../support/labyrinth/strategies'
import { expectAt, expectSize, field, startSeed, turn } from './escape'
import { button, expect, openSettings, test } from './fixture'
import { choose, lean, play, plugIn, reach, tap, unplug } from './gamepad'
import { card, script } from './labyrinth'

const D_PAD = { north: 'Up', east: 'Right', south: 'Down', west: 'Left' }
const region = (page, name) => page.getByRole('region', { name })
const hints = (page) => page.getByRole('list', { name: 'Keys' })

test('a gamepad goes from the home screen, through the lobby, to a win and back', async ({
  page,
}) => {
  await plugIn(page)
  await choose(page, button(page.getByRole('article', { name: 'Escape' }), 'Play'))
  await reach(page, button(page, 'Easy'))
  await expect(button(page, 'Easy')).toHaveCSS('outline-width', '3px')
  await tap(page, 'B')
  await expect(page.getByRole('heading', { name: 'Turnstone' })).toBeVisible()

  await startSeed(page, 'rain')
  await play(page, 'Right', 'A')
  await expect(hints(page)).toContainText('A keep going')
  await tap(page, 'Menu')
  await choose(page, button(page, 'Help'))
  await expect(page.getByRole('dialog', { name: /How to play/ })).toBeVisible()
  await tap(page, 'B')
  await play(page, 'A', 'A', 'Down', 'Down', 'Down')
  // With time stopped, A comes on the heels of the win, and must not dismiss it.
  await page.evaluate(() => {
    const now = performance.now()
    performance.now = () => now
  })
  await play(page, 'Down')
  await tap(page, 'A')
  await page.evaluate(() => delete performance.now)
  await expect(region(page, 'You escaped!')).toBeVisible()
  await tap(page, 'Y')
  await expect(page.getByRole('dialog', { name: 'Review' })).toBeVisible()
  await tap(page, 'B')
  await expect(page.locator('dialog')).toHaveCount(0)
  await tap(page, 'B')
  await expect(page.getByText('Won 1 of 1')).toBeVisible()
})

/** Makes a move by its own button where it has one, else through the inventory. */
async function perform(page, { view, action }) {
  const own = D_PAD[action.heading] ?? { attack: 'A', skill: 'X', flee: 'RB' }[action.type]
  if (own) return play(page, own)
  const name = new RegExp(`^${nameOption({ action }, view)}`)
  if (['take', 'rest'].includes(action.type))
    return play(page, await button(page, name).locator('kbd').textContent())
  await tap(page, 'LB')
  await reach(page, button(page.getByRole('dialog'), name))
  await play(page, 'A')
  if (!view.enemy) await tap(page, 'B')
  await expect(page.locator('dialog')).toHaveCount(0)
}

test('a gamepad wins the labyrinth, inventory and all', async ({ page }) => {
  test.slow()
  await plugIn(page)
  await choose(page, button(card(page), 'Play a seed…'))
  await page.getByLabel('Seed').fill('ember')
  await choose(page, button(page, 'Start'))
  await choose(page, button(page, /^Mage/))
  await expect(region(page, 'Map')).toBeVisible()
  const { steps } = script(careful, 'mage', 'ember')
  expect(steps.map(({ action }) => action.type)).toEqual(expect.arrayContaining(['use', 'take']))
  for (const step of steps) await perform(page, step)
  await expect(region(page, 'The ending')).toBeVisible()
  await tap(page, 'B')
  await choose(page, button(region(page, 'Victory!'), /^Descend/))
  await expect(page.getByText('Floor 2 · The Gate')).toBeVisible()
})

test('a held stick stops on damage, and only a connected gamepad is polled', async ({ page }) => {
  await startSeed(page, 'rain')
  await plugIn(page)
  await lean(page, 0.9, 0.2)
  await expect(turn(page)).toHaveText('2')
  await page.waitForTimeout(400)
  await expectAt(page, 'player', '0,2')
  await lean(page, 0, 0)

  const counts = () => page.evaluate(() => [window.stand.polls, window.framesAsked])
  await page.evaluate(() => {
    window.framesAsked = 0
    window.requestAnimationFrame = () => window.framesAsked++
  })
  await page.evaluate(() => window.stand.polled().then(window.stand.polled))
  await unplug(page)
  const [polls] = await counts()
  await page.waitForTimeout(200)
  const [later, frames] = await counts()
  expect(later).toBe(polls)
  expect(frames).toBe(0)
  await expect(hints(page)).toContainText('Space keep going')
})

test('a gamepad works the settings window', async ({ page }) => {
  await plugIn(page)
  const settings = await openSettings(page, () => choose(page, button(page, 'Settings')))
  await plugIn(settings)
  await choose(settings, field(settings, 'Rows'))
  await tap(settings, 'Up', 'Up', 'B')
  await expectSize(settings, '7x5')

  await choose(settings, button(settings, 'Sound'))
  await choose(settings, settings.getByRole('slider', { name: 'Volume' }))
  await tap(settings, 'Left', 'A')
  await choose(settings, settings.getByRole('checkbox', { name: 'Mute' }))
  await expect(settings.getByText('75%')).toBeVisible()
  await expect(button(settings, 'Play a sample')).toBeDisabled()

  const closed = settings.waitForEvent('close')
  // The window is gone before the button is let go.
  await tap(settings, 'B').catch(() => undefined)
  await closed
})
