import {
  close,
  expectAt,
  expectSize,
  field,
  fill,
  FOUR_RIGHT_FOUR_DOWN,
  health,
  move,
  position,
  startSeed,
  turn,
} from './escape'
import { EVERY_SHELL, button, expect, openSettings, test, WITH_MOTION } from './fixture'

test.use(WITH_MOTION)

test('a whole game is won, replayed from its seed, and counted', EVERY_SHELL, async ({ page }) => {
  await startSeed(page, 'rain')
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await expect(page.getByRole('heading', { name: 'You escaped!' })).toBeVisible()
  await expect(health(page)).toHaveAttribute('aria-valuenow', '4')
  await expectAt(page, 'player', '4,4')
  const first = await position(page)

  await button(page, /Same seed/).click()
  await expect(turn(page)).toHaveText('0')
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  expect(await position(page)).toEqual(first)

  await page.keyboard.press('Escape')
  await expect(page.getByText('Won 2 of 2')).toBeVisible()
})

test(
  'a player changes settings, plays, quits, and finds everything as it was',
  EVERY_SHELL,
  async ({ launch }) => {
    const first = await launch()
    const settings = await openSettings(first.page)
    await fill(settings, { 'Bug damage': 5, Rows: 7, Columns: 9 })
    await expectSize(settings, '7x9')
    await close(settings)
    await startSeed(first.page, 'moss')
    await expectSize(first.page, '7x9')
    await expect(first.page.getByText('Takes 5 health')).toBeVisible()
    await move(first.page, 'ArrowRight', 'ArrowDown', 'Space')
    const before = await position(first.page)
    await first.quit()

    const { page } = await launch()
    await button(page, 'Continue').click()
    await expect.poll(() => position(page)).toEqual(before)
    await expect(field(await openSettings(page), 'Bug damage')).toHaveValue('5')
  },
)

test('killing the app loses no turn that was shown', EVERY_SHELL, async ({ launch }) => {
  const first = await launch()
  await startSeed(first.page, 'rain')
  await move(first.page, ...FOUR_RIGHT_FOUR_DOWN.slice(0, 5))
  const before = await position(first.page)
  await first.kill()

  const { page } = await launch()
  await expect(button(page, 'Continue')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect.poll(() => position(page)).toEqual(before)
  await move(page, ...FOUR_RIGHT_FOUR_DOWN.slice(5))
  await expect(page.getByRole('heading', { name: 'You escaped!' })).toBeVisible()
})
