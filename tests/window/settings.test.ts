import { close, expectAt, expectSize, field, fill, move, startSeed, turn } from './escape'
import { BOTH_SHELLS, button, expect, openSettings, test } from './fixture'

test('every setting reaches the preview and the next game', async ({ page }) => {
  const settings = await openSettings(page, () => page.keyboard.press('ControlOrMeta+,'))
  await settings.getByLabel('All health').uncheck()
  await settings.getByRole('slider').fill('15')
  await fill(settings, { Rows: 6, Columns: 8, Health: 30, 'Bug damage': 0, 'Monster damage': 7 })
  await fill(settings, { 'Exit row': 0, 'Player row': 5, 'Monster column': 3, 'Bug row': 1 })
  const places = { exit: '0,7', player: '5,0', monster: '0,3', bug: '1,4' }
  for (const [name, at] of Object.entries(places)) await expectAt(settings, name, at)

  await startSeed(page, 'moss')
  for (const [name, at] of Object.entries(places)) await expectAt(page, name, at)
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuemax', '30')
  await expect(
    page.getByText('Takes 7 health. Picks a heading at random on 50% of turns.'),
  ).toBeVisible()
  await expect(page.getByText('Harmless. Picks a heading at random on 25% of turns.')).toBeVisible()
})

test('an error stands beside its field, and nothing half-typed is saved', async ({ page }) => {
  const settings = await openSettings(page)
  await field(settings, 'Rows').clear()
  await field(settings, 'Rows').press('4')
  await expectSize(settings, '4x5')
  await field(settings, 'Rows').press('1')
  await expect(field(settings, 'Rows')).toHaveAccessibleDescription(
    'Rows must be a whole number from 3 to 40.',
  )
  await expect(settings.getByRole('status')).toContainText('Not saved')
  await expectSize(settings, '5x5')
  await close(settings)
  await expect(field(await openSettings(page), 'Rows')).toHaveValue('5')
})

test('a click places a piece, and shrinking the grid past it is an error', async ({ page }) => {
  const settings = await openSettings(page)
  await button(settings, 'Place the bug').click()
  const floor = settings.getByTestId('place-target')
  const { width, height } = await floor.boundingBox()
  await floor.click({ position: { x: width * 0.3, y: height * 0.9 } })
  await expectAt(settings, 'bug', '4,1')

  await button(settings, 'Decrease rows').click()
  const bug = settings.getByRole('group', { name: 'Bug', exact: true })
  await expect(bug).toContainText('The bug at 4, 1 is outside the grid')
  await bug.getByLabel('Auto').check()
  await expectSize(settings, '4x5')
  await expectAt(settings, 'bug', '2,2')
})

test('a preset fills the fields, and reset brings back the classic room', async ({ page }) => {
  const settings = await openSettings(page)
  await button(settings, 'Corridor').click()
  await expectSize(settings, '3x12')
  await expect(field(settings, 'Bug damage')).toHaveValue('5')
  await button(settings, 'Reset to defaults').click()
  await expectSize(settings, '5x5')
  await expect(button(settings, 'Classic')).toHaveAttribute('aria-pressed', 'true')
})

for (const where of ['settings', 'game']) {
  test(`a game in progress goes on until it is restarted from the ${where} window`, async ({
    page,
  }) => {
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight')
    const settings = await openSettings(page)
    await fill(settings, { Rows: 9 })
    await expect(page.getByText('Your new settings apply from the next game.')).toBeVisible()
    await move(page, 'ArrowRight')
    await expectSize(page, '5x5')

    await button(where === 'game' ? page : settings, 'Restart now').click()
    await expectSize(page, '9x5')
    await expect(turn(page)).toHaveText('0')
    await expect(button(page, 'Restart now')).toBeHidden()
    await expect(button(settings, 'Restart now')).toBeHidden()
  })
}

test('asking for the settings twice opens one window', BOTH_SHELLS, async ({ page }) => {
  const settings = await openSettings(page)
  await fill(settings, { Rows: 99 })
  await button(page, 'Settings').click()
  await startSeed(page, 'moss')
  expect(page.context().pages()).toHaveLength(2)
  await expect(field(settings, 'Rows')).toHaveValue('99')
})
