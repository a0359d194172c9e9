import AxeBuilder from '@axe-core/playwright'
import { expect } from './fixture'

const SIZES = [
  { width: 960, height: 600 },
  { width: 2560, height: 1440 },
  { width: 1280, height: 800 },
]

/** Runs in the page. */
function outsideTheWindow() {
  const parts = document.querySelectorAll('button, .panel, canvas, h1, h2, kbd')
  return Array.from(parts)
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect()
      return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
    })
    .map((part) => part.outerHTML.slice(0, 80))
}

export async function expectNothingClipped(page) {
  for (const size of SIZES) {
    await page.setViewportSize(size)
    await expect.poll(() => page.evaluate(outsideTheWindow)).toEqual([])
  }
}

export async function expectAccessible(page) {
  // Contrast cannot be judged in the middle of a fade.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
  // The legacy mode opens no page of its own, which Electron would not allow.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  )
}
