import { expectAt, move, position, startSeed, turn } from './escape'
import { BROWSER_ONLY, expect, openSecondPage, test } from './fixture'
import { expectPresentableAsItIs } from './looks'
import { setTextSize } from './text-size'

test('a reload resumes, with nothing kept in the browser', BROWSER_ONLY, async ({ page }) => {
  await startSeed(page, 'moss')
  await move(page, 'ArrowRight', 'ArrowDown')
  const before = await position(page)
  await page.reload()
  await expect.poll(() => position(page)).toEqual(before)
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] })
})

test(
  'a window that has fallen behind catches up instead of moving',
  BROWSER_ONLY,
  async ({ page }) => {
    // The news of the other window's turns is still on its way when the key is pressed.
    await page.addInitScript(() => {
      WebSocket.prototype.addEventListener = function (type, listener) {
        EventTarget.prototype.addEventListener.call(this, type, (event) => {
          if (!event.data?.includes('"type":"turn"')) listener(event)
        })
      }
    })
    await page.reload()
    await startSeed(page, 'moss')
    const other = await openSecondPage(page)
    await move(other, 'ArrowRight', 'ArrowRight')
    await expect(turn(page)).toHaveText('0')
    await page.keyboard.press('ArrowDown')
    await expect(turn(page)).toHaveText('2')
    await expectAt(page, 'player', '0,2')
  },
)

test('the window says when the host has stopped', BROWSER_ONLY, async ({ launch }) => {
  const { page, quit } = await launch()
  await setTextSize(page, 200)
  // A font that was still on its way would fail to load, which is an error in the console.
  await page.waitForLoadState('networkidle')
  await quit()
  await expect(page.getByRole('dialog', { name: 'Turnstone has stopped' })).toBeVisible()
  await expectPresentableAsItIs(page, 'stopped')
})
