import { button, expect, openSettings } from './fixture'

export const FOUR_RIGHT_FOUR_DOWN = [...Array(4).fill('ArrowRight'), ...Array(4).fill('ArrowDown')]

export const turn = (page) => page.getByTestId('turn')
export const piece = (page, name) => page.locator(`[data-piece=${name}]`)
export const health = (page) => page.getByRole('meter', { name: 'Health' })
export const field = (settings, name) => settings.getByRole('spinbutton', { name, exact: true })
export const expectAt = (page, name, at) => expect(piece(page, name)).toHaveAttribute('data-at', at)
export const expectSize = (page, size) =>
  expect(page.getByTestId('board')).toHaveAttribute('data-size', size)

/** Where a cell, such as `'2,3'`, lies in the window. */
export async function cellBox(page, at) {
  const [row, column] = at.split(',').map(Number)
  const [rows] = (await page.getByTestId('board').getAttribute('data-size')).split('x')
  const { x, y, height } = await page.getByTestId('floor').boundingBox()
  const side = height / Number(rows)
  return { x: x + column * side, y: y + row * side, width: side, height: side }
}

/** From the home screen. */
export async function startSeed(page, seed) {
  await button(page.getByRole('article', { name: 'Escape' }), /Play a seed|New game/).click()
  await page.getByLabel('Seed').fill(seed)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(turn(page)).toHaveText('0')
}

/** Presses each key and waits for its turn. */
export async function move(page, ...keys) {
  for (const key of keys) {
    const next = Number(await turn(page).textContent()) + 1
    await page.keyboard.press(key)
    await expect(turn(page)).toHaveText(String(next))
  }
}

/** All that the game screen says of the position. */
export async function position(page) {
  await expect(page.locator('[aria-busy=false]')).toBeAttached()
  return {
    turn: await turn(page).textContent(),
    seed: await page.getByTestId('seed').textContent(),
    health: await health(page).getAttribute('aria-valuenow'),
    board: await page.getByRole('img', { name: /^A room of/ }).getAttribute('aria-label'),
    log: await page.getByRole('region', { name: 'Log' }).textContent(),
  }
}

export async function fill(settings, values) {
  for (const [name, value] of Object.entries(values)) {
    await field(settings, name).fill(String(value))
    await field(settings, name).blur()
  }
}

/** Opens the settings window, changes it, and waits for the preview to show that it was saved. */
export async function configure(page, values, size) {
  const settings = await openSettings(page)
  if ('Monster damage' in values) await settings.getByLabel('All health').uncheck()
  await fill(settings, values)
  await expectSize(settings, size)
  await close(settings)
}

export async function close(settings) {
  const closed = settings.waitForEvent?.('close') ?? settings.waitFor({ state: 'hidden' })
  // The window may be gone before Playwright has heard back from its click.
  await button(settings, 'Done')
    .click()
    .catch(() => undefined)
  await closed
}
