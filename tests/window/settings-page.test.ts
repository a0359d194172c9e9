import { BOTH_SHELLS, button, expect, openSettings, test } from './fixture'
import { openGate } from './labyrinth'
import { openStriker } from './striker'

const shownPage = (settings) => settings.getByRole('navigation').locator('[aria-current=true]')

test(
  'Settings opens on the page of the game that it was opened from',
  BOTH_SHELLS,
  async ({ page }) => {
    await openGate(page, 'ember')
    const settings = await openSettings(page)
    await expect(shownPage(settings)).toHaveText(/Labyrinth/)

    await button(settings, 'Sound').click()
    await page.keyboard.press('ControlOrMeta+,')
    await expect(shownPage(settings)).toHaveText(/Labyrinth/)

    await button(page, 'Games').click()
    await openStriker(page)
    await button(page, 'Settings').click()
    await expect(shownPage(settings)).toHaveText('Display')
  },
)
