import { expect } from './fixture'

/** For `test.use`, in the web build or the browser shell. */
export const BY_TOUCH = {
  contextOptions: {
    reducedMotion: 'reduce',
    hasTouch: true,
    viewport: { width: 1024, height: 768 },
  },
}

/** A tablet each way up, and a Chromebook's window. */
export const TOUCH_SIZES = [
  { width: 768, height: 1024 },
  { width: 1366, height: 650 },
  { width: 1024, height: 768 },
]

export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })

/** Puts a finger down at `point`, and lifts it once `meanwhile` is done. */
async function withFinger(page, point, meanwhile) {
  const session = await page.context().newCDPSession(page)
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await send('touchStart', point)
  await meanwhile((to) => send('touchMove', to))
  await send('touchEnd')
}

export const swipe = (page, from, right, down) =>
  withFinger(page, from, async (moveTo) => {
    for (const share of [0.5, 1])
      await moveTo({ x: from.x + share * right, y: from.y + share * down })
  })

export const expectTipOnHold = (page, point, text) =>
  withFinger(page, point, () => expect(page.getByRole('tooltip')).toHaveText(text))

/** Covers the foot of the page as a tablet's keyboard does, which no desktop browser has. 0 puts it away. */
export const showKeyboard = (page, height) =>
  page.evaluate((height) => {
    const value = innerHeight - height
    Object.defineProperty(visualViewport, 'height', { value, configurable: true })
    if (height === 0) delete visualViewport.height
    visualViewport.dispatchEvent(new Event('resize'))
  }, height)
