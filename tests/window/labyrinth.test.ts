import { setupFor } from '../support/labyrinth/games'
import { careful, reckless } from '../support/labyrinth/strategies'
import { fill, move, turn } from './escape'
import { button, expect, openSettings, test, WITH_MOTION } from './fixture'
import { card, keepEndingOpen, openGate, perform, resumeAt, script, setOut } from './labyrinth'
import { expectNothingClipped, expectPresentable, expectTappable } from './looks'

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

  await expect(button(page, 'Try Adventure')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByText('Floor 2 · The Gate')).toBeVisible()
  await expect(region(page, 'Map').locator('[data-at]')).toHaveCount(16)
  await page.keyboard.press('i')
  await expect(page.getByRole('dialog')).toContainText('Dragon Scale')
  await expectPresentable(page, 'inventory')
  await page.keyboard.press('Escape')
  await button(page, 'Games').click()
  await expect(card(page)).toContainText(/Won 1 of 1.*Deepest floor: Mage 2/s)
  await button(page, 'History').click()
  await expect(button(page, /^Dragon/)).toHaveText(/1 game,.* 1 won.*Also 1 deeper floor, 0 won/s)
  await expect(page.getByRole('row').nth(1)).toContainText('Deeper floor')
  await expectNothingClipped(page, 'history-deeper-floor')
})

test('a whole losing run says what killed the hero, and killing the app does not undo it @web', async ({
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
  await expect(hints).not.toContainText('move')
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
  await expectTappable(page, 'labyrinth-opening')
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
  await expectTappable(page, 'labyrinth-reward')

  await button(region(page, 'Map'), 'Something stirs, at 1,2').click()
  await expect(meter(page, 'Skeleton')).toBeVisible()
  await expectPresentable(page, 'labyrinth-fight')
  await expectTappable(page, 'labyrinth-fight')
})

test.describe('the fullest cards', () => {
  const hero = {
    ...{ name: 'Wren', class: 'rogue', level: 5, experience: 0, attack: 60, defence: 45 },
    ...{ health: 900, maxHealth: 900, weapon: 'vampire-fang', armour: 'thorn-mail' },
    pack: ['vampire-fang', 'thorn-mail', 'glass-sword', 'great-axe', 'plate-armor', 'blood-elixir'],
  }
  const setup = { ...setupFor(), floor: 3, hero }

  test('give the blow that lands before thorns kill', async ({ launch, dataFolder }) => {
    const page = await resumeAt(launch, dataFolder, setup, ({ enemy, options }) => {
      const [usual, lucky] = options[0].forecasts
      return enemy?.kind === 'dragon' && usual.thorns > 0 && usual.kills && lucky
    })
    const cost = /you take \d+, thorns do 20/i
    await expect(button(page, /^Attack/)).toContainText(/You take \d+, thorns do 20 and it falls/)
    await expect(button(page, /^Escape/)).toContainText(cost)
    await expectNothingClipped(page, 'labyrinth-thorns')
    await page.keyboard.press('i')
    await expect(page.getByRole('listitem').filter({ hasText: 'Elixir' }).last()).toContainText(
      cost,
    )
    await expectNothingClipped(page, 'labyrinth-thorns-inventory')
  })

  test('give a critical hit that enrages the dragon', async ({ launch, dataFolder }) => {
    const page = await resumeAt(launch, dataFolder, setup, ({ options }) => {
      const [usual, lucky] = options[0].forecasts
      return lucky?.enrages && !usual.enrages
    })
    await expect(button(page, /^Attack/)).toContainText(/Critical \(20%\): \d+, you take \d+/)
    await expectNothingClipped(page, 'labyrinth-critical')
  })

  test('give what gear gains and loses', async ({ launch, dataFolder }) => {
    const pack = ['vampire-fang', 'glass-sword']
    const unarmoured = { ...setup, hero: { ...hero, pack, armour: null } }
    const page = await resumeAt(launch, dataFolder, unarmoured, ({ options }) => {
      const treasure = options.filter(({ action }) => action.type === 'take')
      return treasure.length === 2 && treasure.some(({ action }) => action.item === 'thorn-mail')
    })
    await expect(button(page, /^Take Thorn Mail/)).toContainText('thorns do 20')
    await expect(button(page, /^Equip Glass Sword/)).toContainText(
      /Enemies hit you 30% harder\s*Kills no longer heal you/,
    )
    await expectNothingClipped(page, 'labyrinth-gear')
  })
})

test('the settings reach the next labyrinth', async ({ page }) => {
  const settings = await openSettings(page)
  await button(settings, 'Dragon’s Labyrinth').click()
  await fill(settings, { 'Rooms along a side': 7, 'Enemy damage, %': 200, 'Enemy health, %': 50 })
  await expect(settings.getByRole('row', { name: /Ignarax/ })).toHaveText(/100\s*30/)
  await setOut(page, 'ember', 'Rogue')
  await expect(region(page, 'Map').locator('[data-at]')).toHaveCount(49)
  await expectTappable(page, 'labyrinth-7x7')
})
