import { maxBy } from 'es-toolkit'
import {
  cardsOf,
  describeCostlyTurn,
  describeIntent,
  joinLines,
  nameEnemy,
  nameOf,
} from '../../src/games/labyrinth/words'
import { findMoment, performByKey, resumeAdventure, setOutOnAdventure } from './adventure'
import { turn } from './escape'
import { button, expect, test, WEB_TOO, WITH_MOTION } from './fixture'
import { play, plugIn, tap } from './gamepad'
import { card, keepEndingOpen } from './labyrinth'
import { expectNothingClipped, expectPresentable, expectTappable } from './looks'

const region = (page, name) => page.getByRole('region', { name })
const expectHealth = (page, name, health) =>
  expect(page.getByRole('meter', { name: `${name}’s health`, exact: true })).toHaveAttribute(
    'aria-valuenow',
    String(health),
  )

const EASY = { enemyDamage: 25, enemyHealth: 25 }

test('the first floor is played by keyboard, from the gate to the stairs', async ({ page }) => {
  test.slow()
  const { seed, before, step } = findMoment('warrior', {}, (steps) =>
    steps.find(({ action }) => action.type === 'descend'),
  )
  const moments = {
    perks: ({ after }) => after.perkOffer.length > 0,
    event: ({ after }) => after.dilemma && after.room.kind !== 'healing',
  }
  const seen = new Set()
  await setOutOnAdventure(page, seed, 'Warrior')
  for (const each of [...before, step]) {
    await performByKey(page, each)
    await expectHealth(page, 'Hero', each.after.hero.health)
    const name = Object.keys(moments).find((name) => !seen.has(name) && moments[name](each))
    if (!name) continue
    seen.add(name)
    await expectPresentable(page, `adventure-${name}`)
    await expectTappable(page, `adventure-${name}`)
  }
  expect(seen).toEqual(new Set(Object.keys(moments)))
  await expect(region(page, 'The Kings’ Crypt')).toBeVisible()
  await expect(region(page, 'Map')).toContainText('floor 2 of 5')
})

test('the fight that has most to say fits, and is explained in words', async ({
  launch,
  dataFolder,
}) => {
  const wordiness = ({ view }) =>
    [
      ...cardsOf(view)
        .slice(0, 7)
        .map(({ lines }) => joinLines(lines)),
      ...view.enemies.map((enemy) => describeIntent(enemy, view.stance).repeat(3)),
    ].join('').length
  const moment = findMoment('mage', { enemyDamage: 50 }, (steps) =>
    maxBy(
      steps.filter(({ view }) => view.enemies.length === 2 && view.floor > 2),
      wordiness,
    ),
  )
  const { enemies, stance, perks } = moment.step.view
  const page = await resumeAdventure(launch, dataFolder, moment)
  await expect(page.getByTestId('intent')).toContainText(
    enemies.map((enemy) => describeIntent(enemy, stance)),
  )
  await expectPresentable(page, 'adventure-fight')
  await expectTappable(page, 'adventure-fight')

  await page.keyboard.press('c')
  await expect(page.getByRole('dialog')).toContainText(nameOf(perks[0].id))
  await expect(page.getByRole('dialog')).toContainText(/Fireball, \d Mana/)
  await expectPresentable(page, 'adventure-details')
})

test.describe('with motion', () => {
  test.use(WITH_MOTION)

  test('a target is picked by pointer or gamepad, and only it is hit', async ({
    launch,
    dataFolder,
  }) => {
    const moment = findMoment('rogue', {}, (steps) =>
      steps.find(({ view }) => view.enemies.length === 2),
    )
    const { view } = moment.step
    const [first, second] = view.enemies.map((enemy) => nameEnemy(enemy, view.enemies))
    const page = await resumeAdventure(launch, dataFolder, moment)
    await expect(page.getByRole('status').filter({ hasText: 'Pick your target' })).toBeVisible()
    await button(page, `Target ${second}`).click()
    await expect(button(page, `Target ${second}`)).toHaveAttribute('aria-pressed', 'true')

    await plugIn(page)
    await tap(page, 'Left')
    await expect(button(page, `Target ${first}`)).toHaveAttribute('aria-pressed', 'true')
    await tap(page, 'Right')
    await expect(button(page, /^Flurry/)).toContainText('RT')
    await play(page, 'RT')
    const [{ enemyHealth, taken }] = cardsOf(view, 1).find(({ id }) => id === 'flurry').forecasts
    await expectHealth(page, first, view.enemies[0].health)
    await expectHealth(page, second, enemyHealth[1])
    await expectHealth(page, 'Hero', view.hero.health - taken)
    await expect(page.getByTestId('spoken')).toContainText('Flurry')

    // The figures act and breathe, and then leave the window with nothing to draw.
    const moving = () => page.evaluate(() => document.getAnimations().length)
    await expect.poll(moving, { timeout: 15_000 }).toBe(0)
  })

  test('the last blow brings the ending, and home then offers Adventure', async ({
    launch,
    dataFolder,
  }) => {
    const moment = findMoment('warrior', EASY, (steps) =>
      steps.find(({ after }) => after.outcome === 'won'),
    )
    const page = await resumeAdventure(launch, dataFolder, moment)
    await keepEndingOpen(page)
    await performByKey(page, moment.step)
    await expect(region(page, 'The ending')).toContainText('Ignarax rears up')
    await page.keyboard.press('Escape')
    await expect(region(page, 'Victory!')).toContainText(/Floor\s*5 of 5/)
    await expectNothingClipped(page, 'adventure-victory')
    await button(region(page, 'Victory!'), /^Games/).click()
    await button(card(page), 'Play Adventure').click()
    await expect(button(page, /^Warrior/)).toContainText('Has slain Ignarax')
  })
})

test('a death shows the build and the costliest turns, and can be watched again', async ({
  launch,
  dataFolder,
}) => {
  const moment = findMoment('rogue', {}, (steps) =>
    steps.find(({ after }) => after.outcome === 'lost' && after.perks.length > 1),
  )
  const { perks, costliest } = moment.step.after
  const page = await resumeAdventure(launch, dataFolder, moment)
  await performByKey(page, moment.step)
  const end = region(page, 'Game Over')
  await expect(end.getByRole('list', { name: 'Perks' }).getByRole('listitem')).toHaveText(
    perks.map(({ id }) => nameOf(id)),
  )
  await expect(end).toContainText(describeCostlyTurn(costliest[0]).what)
  await expectPresentable(page, 'adventure-death')

  await button(end, /^Same seed/).click()
  await expect(button(page, 'Adventure')).toHaveAttribute('aria-pressed', 'true')
  await expect(page.getByTestId('seed')).toHaveText(moment.seed)

  await button(page, 'Games').click()
  await button(page, 'History').click()
  await button(page.getByRole('row').filter({ hasText: 'Lost' }), 'Watch').click()
  const pair = moment.before.findIndex(({ after }) => after.enemies.length === 2)
  await page.getByRole('slider', { name: 'Timeline' }).fill(String(pair + 1))
  await expect(page.getByTestId('intent')).toHaveCount(2)
  await expectNothingClipped(page, 'adventure-replay')
})

test(
  'the daily adventure has today’s seed, and a far room is one click away',
  WEB_TOO,
  async ({ page }) => {
    await button(card(page), 'Play a seed…').click()
    await button(page, 'Daily').click()
    await expect(page.getByLabel('Seed')).toBeHidden()
    await button(page, 'Start').click()
    await expect(page.getByTestId('seed')).toHaveText(/^\d{4}-\d\d-\d\d$/)
    await expectPresentable(page, 'adventure-opening')
    await expectTappable(page, 'adventure-opening')
    await page.getByLabel('Your name').fill('Wren')
    await button(page, 'Classic').click()
    await expect(button(page, /^Mage/)).toContainText('Once in')
    await expect(page.getByLabel('Your name')).toHaveValue('Wren')

    const isFar = ({ steps }) => steps > 1
    const { seed, before, step } = findMoment('mage', {}, (steps) =>
      steps.slice(0, 12).find(({ view }) => view.walks.some(isFar)),
    )
    await button(page, 'Games').click()
    await setOutOnAdventure(page, seed, 'Mage')
    for (const each of before) await performByKey(page, each)
    const { to } = step.view.walks.find(isFar)
    await page.locator(`[data-at="${to}"] button`).click()
    await expect(turn(page)).toHaveText(String(before.length + 1))
    await expect(page.getByTestId('spoken')).toContainText(`Turn ${before.length + 1}`)
  },
)
