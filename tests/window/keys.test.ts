import { close, expectAt, move, startSeed, turn } from './escape'
import { button, expect, openSettings, test } from './fixture'
import { expectPresentable } from './looks'

const row = (settings, name) => settings.getByRole('group', { name, exact: true })
const hints = (page) => page.getByRole('list', { name: 'Keys' })

async function openKeys(page) {
  const settings = await openSettings(page)
  await button(settings, 'Keys').click()
  return settings
}

/** Playwright's own keyboard is always American. */
const strike = (page, init) =>
  page.locator('body').dispatchEvent('keydown', { bubbles: true, cancelable: true, ...init })

test('a key is rebound, its conflict is shown and settled, and it lasts', async ({ launch }) => {
  const first = await launch()
  const settings = await openKeys(first.page)
  await button(row(settings, 'Move right'), 'Change D').click()
  await settings.keyboard.press('Control+Alt+e')
  await expect(settings.getByRole('alert')).toContainText('AltGr')
  await expectPresentable(settings, 'key-capture')
  await settings.keyboard.press('h')
  await expect(row(settings, 'Move right')).toContainText('H is also the key for “Advice”')
  await expect(row(settings, 'Advice')).toContainText('H is also the key for “Move right”')
  await expectPresentable(settings, 'settings-keys')
  await button(row(settings, 'Move right'), 'Use it only here').click()
  await expect(settings.getByText('is also the key')).toHaveCount(0)

  await button(row(settings, 'Advice'), 'Add a key').click()
  await settings.keyboard.press('Escape')
  await button(row(settings, 'Advice'), 'Add a key').click()
  await settings.keyboard.press('j')
  await button(row(settings, 'Undo'), 'Remove Z').click()
  await button(row(settings, 'Undo'), 'Reset').click()
  await expect(button(row(settings, 'Undo'), 'Change Z')).toBeVisible()
  await close(settings)
  await first.quit()

  const { page } = await launch()
  await startSeed(page, 'moss')
  await expect(hints(page)).toContainText('→H right')
  await expect(button(page, 'Advice J')).toBeVisible()
  await page.keyboard.press('d')
  await move(page, 'h')
  await expectAt(page, 'player', '0,1')
  await expect(turn(page)).toHaveText('1')
})

test('hints follow a French keyboard, and ? lists the keys that are live', async ({ page }) => {
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyZ: 'w' }))
    navigator.keyboard.getLayoutMap = async () => azerty
  })
  await page.reload()
  await startSeed(page, 'moss')
  await expect(hints(page)).toContainText(/ZQSD move.*A quit/s)

  await strike(page, { code: 'KeyN', key: 'ń', ctrlKey: true, altKey: true })
  await strike(page, { code: 'KeyD', key: 'ð', modifierAltGraph: true })
  await strike(page, { code: 'KeyM', key: '?', shiftKey: true })
  const list = page.getByRole('dialog')
  await expect(list).toHaveAccessibleName('Keys')
  await expect(list).toContainText(/Undo\s*W\s*Gamepad:\s*X/)
  await expect(list).not.toContainText(/Review|Inventory|Run the program/)
  await expectPresentable(page, 'keys')
  await strike(page, { code: 'KeyW', key: '?', ctrlKey: true, altKey: true })
  await expect(list).toBeHidden()
  await expect(turn(page)).toHaveText('0')
})

test('where the browser reports no layout, keys work by place under American names', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard)
  await page.reload()
  expect(await page.evaluate(() => 'keyboard' in navigator)).toBe(false)
  await startSeed(page, 'moss')
  await strike(page, { code: 'KeyD', key: 'в' })
  await expectAt(page, 'player', '0,1')
  await expect(hints(page)).toContainText(/WASD move.*Q quit/s)
})
