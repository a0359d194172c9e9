import { cellBox, move, startSeed } from './escape'
import { expect, test, WITH_MOTION } from './fixture'

test.use(WITH_MOTION)

/** Runs in the page, and gives it `painted`: the share of a cell of the classic room that is near a colour. */
function installEye() {
  const COLOURS = { player: [255, 200, 87], bug: [163, 217, 108], red: [205, 85, 90] }
  window.painted = (name, [row, column]) => {
    const canvas = document.querySelector('[data-testid=board] canvas')
    const side = document.querySelector('[data-testid=floor]').clientWidth / 5
    const wall = (canvas.width - 5 * side) / 2
    const { data } = canvas
      .getContext('2d')
      .getImageData(wall + column * side, wall + row * side, side, side)
    let near = 0
    for (let at = 0; at < data.length; at += 4)
      near += COLOURS[name].every((part, index) => Math.abs(data[at + index] - part) < 20)
    return near / side ** 2
  }
}

const painted = (page, ...what) =>
  expect.poll(() => page.evaluate((what) => window.painted(...what), what))

test.beforeEach(async ({ page }) => {
  await page.evaluate(installEye)
  await startSeed(page, 'rain')
})

test('pieces are drawn where they stand, and two that share a cell can both be seen', async ({
  page,
}) => {
  await painted(page, 'player', [0, 0]).toBeGreaterThan(0.1)
  await painted(page, 'bug', [2, 2]).toBeGreaterThan(0.1)
  await move(page, 'ArrowRight', 'ArrowRight')
  await painted(page, 'player', [0, 0]).toBe(0)
  await painted(page, 'bug', [2, 2]).toBe(0)
  for (const name of ['player', 'bug']) await painted(page, name, [0, 2]).toBeGreaterThan(0.05)

  await page.locator('[data-testid=board] canvas').evaluate((canvas) => {
    canvas.getContext('2d').reset()
    canvas.dispatchEvent(new Event('contextrestored'))
  })
  await painted(page, 'player', [0, 2]).toBeGreaterThan(0.05)
})

test('a warning is drawn, tells the pointer its chance, and can be turned off', async ({
  page,
}) => {
  await painted(page, 'red', [1, 2]).toBeGreaterThan(0.04)
  await painted(page, 'red', [1, 1]).toBe(0)
  const { x, y } = await cellBox(page, '1,2')
  await page.mouse.move(x + 9, y + 9)
  await expect(page.getByTestId('floor')).toHaveAttribute('title', '75%')
  await page.keyboard.press('o')
  await painted(page, 'red', [1, 2]).toBe(0)
  await expect(page.getByTestId('floor')).not.toHaveAttribute('title')
})

test('a piece slides to its cell, unless motion is reduced', async ({ page }) => {
  async function isThereWithTheTurn(key, cell) {
    await page.evaluate((cell) => {
      window.atOnce = new Promise((resolve) =>
        new MutationObserver(() => resolve(window.painted('player', cell))).observe(
          document.querySelector('[data-testid=turn]'),
          { subtree: true, characterData: true },
        ),
      )
    }, cell)
    await move(page, key)
    await painted(page, 'player', cell).toBeGreaterThan(0.1)
    return (await page.evaluate(() => window.atOnce)) > 0.1
  }
  expect(await isThereWithTheTurn('ArrowDown', [1, 0])).toBe(false)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced')
  expect(await isThereWithTheTurn('ArrowDown', [2, 0])).toBe(true)
})
