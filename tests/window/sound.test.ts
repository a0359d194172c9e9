import { move, startSeed } from './escape'
import { expect, test } from './fixture'
import { editor, expectCode, openStriker, paste } from './striker'

/** Runs in the page. It notes each sound that is started, and lets it play. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype
  window.heard = []
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.heard.push(Math.max(...this.buffer.getChannelData(0)))
    window.audio = this.context
    start.apply(this, times)
  }
}

const heard = (page) => page.evaluate(() => window.heard.filter((peak) => peak > 0.05).length)
const audioState = (page) => page.evaluate(() => window.audio?.state)

test('a turn plays a sound, mute stops it, and idle audio is suspended', async ({ page }) => {
  await page.evaluate(listen)
  await startSeed(page, 'moss')
  await move(page, 'ArrowRight')
  await expect.poll(() => heard(page)).toBe(1)
  await expect.poll(() => audioState(page)).toBe('running')

  await page.keyboard.press('m')
  await expect(page.getByText('Sound off')).toBeVisible()
  await move(page, 'ArrowDown')
  await expect.poll(() => audioState(page), { intervals: [100] }).toBe('suspended')
  expect(await heard(page)).toBe(1)

  await page.keyboard.press('m')
  await move(page, 'ArrowLeft')
  await expect.poll(() => heard(page)).toBe(2)
  await expect.poll(() => audioState(page)).toBe('running')
})

test('a program is heard as it runs, on a key that the editor leaves alone', async ({ page }) => {
  await page.evaluate(listen)
  await openStriker(page)
  await paste(page, 'moveRight()')
  await editor(page).press('ControlOrMeta+Enter')
  await expect.poll(() => heard(page)).toBe(1)
  await expectCode(page, 'moveRight()')
})
