import AxeBuilder from '@axe-core/playwright'
import { join } from 'node:path'
import { expect, test } from './fixture'

const SIZES = [
  { width: 960, height: 600 },
  { width: 2560, height: 1440 },
  { width: 1280, height: 800 },
]

let pictures = 0

/** With SCREENSHOTS set to a folder, every screen that is checked is kept there to be looked at. */
async function keepPicture(page, label) {
  if (!process.env.SCREENSHOTS) return
  const name = `${test.info().title.replace(/\W+/g, '-').slice(0, 30)}-${++pictures}-${label}.png`
  await page.screenshot({ path: join(process.env.SCREENSHOTS, name), animations: 'disabled' })
}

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
    await keepPicture(page, size.width)
  }
}

export async function expectAccessible(page) {
  // Contrast cannot be judged in the middle of a fade.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
  await keepPicture(page, 'axe')
  // The legacy mode opens no page of its own, which Electron would not allow.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  )
}
