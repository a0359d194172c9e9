import { button, expect, test } from './fixture'
import { expectAccessible, expectNothingClipped } from './looks'

test('About shows the licences in full', async ({ page }) => {
  await button(page, 'About').click()
  await button(page, 'Licences').click()
  await expect(page.getByRole('textbox', { name: 'Licences' })).toHaveValue(
    /Fabrice Bellard.*svelte/s,
  )
  await expectAccessible(page)
  await expectNothingClipped(page)
  await button(page, 'Credits').click()
  await expect(page.getByRole('dialog')).toContainText('Your data')
})
