import { writeFileSync } from 'node:fs'
import { range } from '../../src/base/lists'
import { rules } from '../../src/games/labyrinth/rules'
import { nameOption } from '../../src/games/labyrinth/words'
import { runFiles } from '../support/folders'
import { begin, playOut } from '../support/labyrinth/games'
import { plain } from '../support/labyrinth/strategies'
import { move, turn } from './escape'
import { button, expect } from './fixture'

const ARROWS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' }
const FIGHT_KEYS = { attack: '1', skill: '2', flee: '4' }

export const card = (page) => page.getByRole('article', { name: 'Dragon’s Labyrinth' })

export async function openGate(page, seed) {
  await button(card(page), /Play a seed|New game/).click()
  await page.getByLabel('Seed').fill(seed)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('region', { name: 'The story' })).toBeVisible()
}

export async function setOut(page, seed, className) {
  await openGate(page, seed)
  await button(page, new RegExp(`^${className}`)).click()
  await expect(page.getByRole('region', { name: 'Map' })).toBeVisible()
}

/** Keeps the ending on its first shot, however slow the machine. */
export const keepEndingOpen = (page) =>
  page.evaluate(() => {
    const { setTimeout } = window
    window.setTimeout = (work, ms, ...rest) => (ms > 3000 ? 0 : setTimeout(work, ms, ...rest))
  })

/** What a strategy does with a seed, worked out beside the app, to be played into it. */
export function script(strategy, heroClass, seed, setup) {
  const steps = []
  const end = playOut(begin(heroClass, seed, setup), strategy, ({ view, action, after }) => {
    steps.push({ view, action, after: rules.view(after.state), events: after.events })
  })
  return { steps, end }
}

/** It explores as the plain strategy does, but changes no gear. */
const asEquipped = (view, dice) =>
  plain({ ...view, options: view.options.filter(({ action }) => action.type !== 'equip') }, dice)

function recordUpTo(setup, isWanted) {
  for (const seed of range(200).map(String)) {
    const { steps } = script(asEquipped, setup.hero.class, seed, setup)
    const turns = steps.findIndex(({ view }) => isWanted(view))
    if (turns === -1) continue
    const started = new Date().toISOString()
    const header = { format: 1, game: 'labyrinth', rules: rules.version, level: null }
    const actions = steps.slice(0, turns).map(({ action }) => ({ action }))
    return [{ ...header, seed, started, setup }, ...actions]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join('')
  }
  throw new Error('No seed leads to such a view.')
}

/** Opens the app on a saved game of a deeper floor, at the first view that `isWanted`. */
export async function resumeAt(launch, dataFolder, setup, isWanted) {
  const first = await launch()
  await setOut(first.page, 'ember', 'Rogue')
  await first.kill()
  writeFileSync(runFiles(dataFolder)[0], recordUpTo(setup, isWanted))
  const { page } = await launch()
  await button(page, 'Continue').click()
  return page
}

/** Makes a move as a player would: by key where it has one, else by its button. */
export async function perform(page, { view, action }) {
  const key = ARROWS[action.heading] ?? FIGHT_KEYS[action.type]
  if (key) return move(page, key)
  const next = String(Number(await turn(page).textContent()) + 1)
  const name = nameOption({ action }, view)
  const inPack = !['take', 'rest'].includes(action.type)
  if (inPack) await page.keyboard.press('i')
  await button(inPack ? page.getByRole('dialog') : page, new RegExp(`^${name}`)).click()
  await expect(turn(page)).toHaveText(next)
  if (inPack && !view.enemy) await page.keyboard.press('i')
  await expect(page.getByRole('dialog')).toBeHidden()
}
