import { careful, reckless } from '../support/labyrinth/strategies'
import { fill, move, turn } from './escape'
import { button, expect, openSettings, test, WITH_MOTION } from './fixture'
import { card, keepEndingOpen, openGate, perform, script, setOut } from './labyrinth'
import { expectPresentable } from './looks'

test.use(WITH_MOTION)

const meter = (page, name) => page.getByRole('meter', { name: `${name}’s health` })
const region = (page, name) => page.getByRole('region', { name })

test('a whole winning run, its ending, and the way down', async ({ page }) => {
  test.slow()
  await setOut(page, 'ember', 'Mage')
  await keepEndingOpen(page)
  for (const step of script(careful, 'mage', 'ember').steps) {
    await perform(page, step)
    const { hero, outcome } = step.after
    if (outcome !== 'playing') break
    await expect(meter(page, 'Hero')).toHaveAttribute('aria-valuenow', String(hero.health))
    if (step.events.some(({ type }) => type === 'levelled')) {
      await expect(region(page, 'Reward')).toContainText(
        'Level 2! +20 health, +2 attack, +1 defence',
      )
    }
  }
  await expect(region(page, 'The ending')).toContainText('Ignarax rears up')
  await expectPresentable(page, 'ending')
  await page.keyboard.press('Escape')
  await expect(region(page, 'Victory!')).toContainText(/Dragon Scale/)
  await expect(region(page, 'Victory!')).toContainText(/Seed\s*ember/)
  await expectPresentable(page, 'victory')

  await page.keyboard.press('Enter')
  await expect(page.getByText('Floor 2 · The Gate')).toBeVisible()
  await expect(region(page, 'Map').locator('[data-at]')).toHaveCount(16)
  await page.keyboard.press('i')
  await expect(page.getByRole('dialog')).toContainText('Dragon Scale')
  await expectPresentable(page, 'inventory')
  await page.keyboard.press('Escape')
  await button(page, 'Games').click()
  await expect(card(page)).toContainText(/Won 1 of 1.*Deepest floor: Mage 2/s)
})

test('a whole losing run says what killed the hero, and killing the app does not undo it', async ({
  launch,
}) => {
  const first = await launch()
  await setOut(first.page, 'ember', 'Mage')
  for (const step of script(reckless, 'mage', 'ember').steps) await perform(first.page, step)
  await expect(region(first.page, 'Game Over')).toContainText('Hero was killed by Ignarax.')
  await expectPresentable(first.page, 'game-over')
  await first.kill()

  const { page } = await launch()
  await expect(card(page)).toContainText('Won 0 of 1')
  await expect(button(page, 'Continue')).toBeHidden()
})

test('killing the app does not undo a failed escape', async ({ launch }) => {
  const first = await launch()
  await setOut(first.page, 'ember', 'Mage')
  const hints = first.page.getByRole('list', { name: 'Keys' })
  await expect(hints).not.toContainText('choose')
  await move(first.page, 'ArrowDown')
  await expect(hints).toContainText('1–4 choose')
  await expect(first.page.getByTestId('intent')).toHaveText('Next: Attack, 3 damage')
  await move(first.page, '4')
  await expect(region(first.page, 'Log')).toContainText('cuts off your escape')
  await first.kill()

  const { page } = await launch()
  await button(page, 'Continue').click()
  await expect(turn(page)).toHaveText('2')
  await expect(meter(page, 'Hero')).toHaveAttribute('aria-valuenow', '77')
})

test('a name stays text, clicks move, and a change is shown before it is made', async ({
  page,
}) => {
  await openGate(page, 'ember')
  await expectPresentable(page, 'labyrinth-opening')
  await page.getByLabel('Your name').pressSequentially('<b>n1</b>')
  await page.keyboard.press('Enter')
  await page.keyboard.press('1')
  await expect(meter(page, '<b>n1</b>')).toBeVisible()

  await button(page, /^east A glint of gold/i).click()
  await expect(button(page, /^Take Iron Shield/)).toContainText('Defence 10 → 15')
  await move(page, '2')
  await expect(region(page, 'Reward')).toContainText('Iron Shield')
  await expect(region(page, 'Character')).toContainText('15 Defence')
  await expectPresentable(page, 'labyrinth-reward')

  await button(region(page, 'Map'), 'Something stirs, at 1,2').click()
  await expect(meter(page, 'Skeleton')).toBeVisible()
  await expectPresentable(page, 'labyrinth-fight')
})

test('the settings reach the next labyrinth', async ({ page }) => {
  const settings = await openSettings(page)
  await button(settings, 'Dragon’s Labyrinth').click()
  await fill(settings, { 'Rooms along a side': 7, 'Enemy damage, %': 200, 'Enemy health, %': 50 })
  await expect(settings.getByRole('row', { name: /Ignarax/ })).toHaveText(/100\s*30/)
  await setOut(page, 'ember', 'Rogue')
  await expect(region(page, 'Map').locator('[data-at]')).toHaveCount(49)
})
