import { button, expect, test } from './fixture'
import { expectPresentable } from './looks'

test('About gives the version, the credits and the licences in full', async ({ page }) => {
  await button(page, 'About').click()
  await expect(page.getByRole('dialog', { name: /^Turnstone \d+\.\d+/ })).toContainText(
    /game-icons\.net.*CC BY 3\.0.*Cinzel/s,
  )
  await expectPresentable(page, 'about')
  await button(page, 'Licences').click()
  await expect(page.getByRole('textbox', { name: 'Licences' })).toHaveValue(
    /Fabrice Bellard.*svelte/s,
  )
  await expectPresentable(page, 'licences')
  await button(page, 'Credits').click()
  await expect(page.getByRole('dialog')).toContainText('Your data')
})
