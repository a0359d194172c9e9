import { writeFileSync } from 'node:fs'
import { range } from '../../src/base/lists'
import { rules } from '../../src/games/labyrinth/rules'
import { nameOption } from '../../src/games/labyrinth/words'
import { runFiles } from '../support/folders'
import { greedy } from '../support/labyrinth/adventurers'
import { adventureFor } from '../support/labyrinth/games'
import { move, turn } from './escape'
import { button, expect } from './fixture'
import { pause } from './haste'
import { card, openGate, perform, script } from './labyrinth'

const choices = (page) => page.getByRole('group', { name: 'Choices' })

export async function setOutOnAdventure(page, seed, className) {
  await openGate(page, seed)
  await button(page, 'Adventure').click()
  await expect(button(page, 'Adventure')).toHaveAttribute('aria-pressed', 'true')
  await button(page, new RegExp(`^${className}`)).click()
  await expect(page.getByRole('region', { name: 'Map' })).toBeVisible()
}

/** The turns of an adventure, worked out beside the app. */
const planAdventure = (heroClass, seed, settings) =>
  script(greedy, heroClass, seed, adventureFor(settings)).steps

/** The first seed on which `find` picks out one of the steps, with the steps before it. */
export function findMoment(heroClass, settings, find) {
  for (const seed of range(50).map(String)) {
    const steps = planAdventure(heroClass, seed, settings)
    const step = find(steps)
    if (step)
      return { heroClass, settings, seed, step, before: steps.slice(0, steps.indexOf(step)) }
  }
  throw new Error('No seed leads to such a moment.')
}

/** Opens the app on a saved adventure, just before the moment's step. */
export async function resumeAdventure(launch, dataFolder, { heroClass, settings, seed, before }) {
  const first = await launch()
  await openGate(first.page, seed)
  await first.kill()
  const header = {
    ...{ format: 1, game: 'labyrinth', rules: rules.version, level: 'labyrinth/adventure' },
    ...{ seed, started: new Date().toISOString(), setup: adventureFor(settings) },
  }
  const actions = [
    { type: 'name', name: 'Hero' },
    { type: 'class', class: heroClass },
    ...before.map(({ action }) => action),
  ]
  const lines = [header, ...actions.map((action) => ({ action }))]
  writeFileSync(runFiles(dataFolder)[0], lines.map((line) => `${JSON.stringify(line)}\n`).join(''))
  const { page } = await launch()
  await button(card(page), 'Continue').click()
  await expect(choices(page)).toBeVisible()
  return page
}

const lastPressed = new WeakMap()

/** Makes a move as a player would: by the key on its card, or by a click on the map. */
export async function performByKey(page, step) {
  const { view, action } = step
  if (['go', 'use', 'equip', 'unequip'].includes(action.type)) return perform(page, step)
  if (action.type === 'walk') {
    const next = String(Number(await turn(page).textContent()) + 1)
    await page.locator(`[data-at="${action.to}"] button`).click()
    return expect(turn(page)).toHaveText(next)
  }
  const option = view.options.find((each) => JSON.stringify(each.action) === JSON.stringify(action))
  if (view.enemies.length > 1 && option.target !== null) {
    const target = button(page, /^Target [A-Z]/).nth(option.target)
    if ((await target.getAttribute('aria-pressed')) === 'false')
      await page.keyboard.press('ArrowRight')
  }
  const name = nameOption(option, view)
  const chosen = button(choices(page), new RegExp(`^${name}`)).first()
  const key = await chosen.locator('kbd').textContent()
  // A key that has just meant something else would be taken for a slip.
  const [lastKey, lastName] = lastPressed.get(page) ?? []
  if (key === lastKey && name !== lastName) await pause(page)
  lastPressed.set(page, [key, name])
  await move(page, key)
}
