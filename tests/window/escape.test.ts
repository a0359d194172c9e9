import {
  cellBox,
  close,
  configure,
  expectAt,
  FOUR_RIGHT_FOUR_DOWN,
  health,
  move,
  piece,
  position,
  startSeed,
  turn,
} from './escape'
import { button, expect, openSettings, test } from './fixture'

/** Sends keys from inside the page, which can name a layout's letter and need not wait. */
const sendKeys = (page, ...keys) =>
  page.evaluate((keys) => {
    for (const key of keys)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...key }))
  }, keys)

test('arrows, WASD, Space and a click all move the player', async ({ page }) => {
  await configure(page, { Rows: 30, Columns: 30 }, '30x30')
  await startSeed(page, 'moss')
  const path = {
    ArrowRight: '0,1',
    Space: '0,2',
    ArrowDown: '1,2',
    s: '2,2',
    a: '2,1',
    w: '1,1',
    d: '1,2',
    ArrowUp: '0,2',
    ArrowLeft: '0,1',
  }
  for (const [key, at] of Object.entries(path)) {
    await move(page, key)
    await expectAt(page, 'player', at)
  }
  const { x, y, width, height } = await cellBox(page, '0,1')
  await page.mouse.click(x + width / 2, y + height * 1.6)
  await expectAt(page, 'player', '1,1')
  await expect(piece(page, 'player')).toHaveAttribute('data-heading', 'south')
})

test('keys go by their place, as on a French keyboard, and quick presses all count', async ({
  page,
}) => {
  await startSeed(page, 'moss')
  await sendKeys(
    page,
    { code: 'KeyD', key: 'd' },
    { code: 'KeyS', key: 's' },
    { code: 'KeyA', key: 'q' },
    { code: 'KeyW', key: 'z' },
  )
  await expect(turn(page)).toHaveText('4')
  await expectAt(page, 'player', '0,0')
})

test('the lab keys are w, x, a, d, s and q', async ({ page }) => {
  await startSeed(page, 'moss')
  const settings = await openSettings(page)
  await button(settings, 'Keys').click()
  await settings.getByRole('radio', { name: /Lab keys/ }).check()
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText('X down')
  await close(settings)
  for (const [key, at] of Object.entries({ d: '0,1', s: '0,2', x: '1,2', a: '1,1', w: '0,1' })) {
    await move(page, key)
    await expectAt(page, 'player', at)
  }
  await page.keyboard.press('q')
  await expect(page.getByRole('dialog', { name: 'Quit this game?' })).toBeVisible()
})

test('a held key repeats, stops on damage, and works again when pressed afresh', async ({
  page,
}) => {
  await startSeed(page, 'rain')
  async function repeat() {
    await page.keyboard.down('ArrowRight')
    await page.waitForTimeout(150)
    return turn(page).textContent()
  }
  await expect.poll(repeat).toBe('2')
  for (let more = 0; more < 6; more++) await repeat()
  await expect(health(page)).toHaveAttribute('aria-valuenow', '8')
  await expect(turn(page)).toHaveText('2')
  await page.keyboard.up('ArrowRight')
  await move(page, 'ArrowRight')
})

test('a burst of repeats queues nothing', async ({ page }) => {
  await startSeed(page, 'moss')
  await sendKeys(
    page,
    { code: 'ArrowDown' },
    ...Array(30).fill({ code: 'ArrowDown', repeat: true }),
    { code: 'ArrowRight' },
  )
  await expectAt(page, 'player', '1,1')
  await expect(turn(page)).toHaveText('2')
})

test('the log tells of a bite', async ({ page }) => {
  await startSeed(page, 'rain')
  await move(page, 'ArrowRight', 'ArrowRight')
  await expectAt(page, 'bug', '0,2')
  await expect(page.getByRole('region', { name: 'Log' })).toContainText(
    'The bug bites you. You lose 2 health.',
  )
})

test('a loss says why, takes no more moves, and Enter plays a new seed', async ({ page }) => {
  await startSeed(page, 'elm')
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await expect(page.getByRole('region', { name: 'You fell' })).toContainText(
    'The monster got you on the very threshold.',
  )
  await page.keyboard.press('Space')
  await page.keyboard.press('ArrowUp')
  await expect(turn(page)).toHaveText('8')
  await page.keyboard.press('Enter')
  await expect(turn(page)).toHaveText('0')
  await expect(page.getByTestId('seed')).toHaveText(/^\w+-\w+-\d+$/)
})

test('quitting asks first, and only giving up ends the game', async ({ page }) => {
  await startSeed(page, 'moss')
  await move(page, 'ArrowRight')
  const before = await position(page)
  await page.keyboard.press('q')
  await page.keyboard.press('ArrowRight')
  await button(page, 'Keep playing').click()
  await button(page, 'Quit').click()
  await button(page, 'Leave for now').click()
  await button(page, 'Continue').click()
  await expect.poll(() => position(page)).toEqual(before)

  await page.keyboard.press('Escape')
  await button(page, 'Give up').click()
  await expect(page.getByText('Won 0 of 1')).toBeVisible()
  await expect(button(page, 'Continue')).toBeHidden()
})

test('Space keeps going after a button has been clicked', async ({ page }) => {
  await startSeed(page, 'moss')
  await button(page, 'Help').click()
  await button(page, 'Got it').click()
  await move(page, 'Space')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a typed seed stays text', async ({ page }) => {
  const seed = '<img src=x onerror=alert(1)> 龍'
  await startSeed(page, seed)
  await expect(page.getByTestId('seed')).toHaveText(seed)
})
