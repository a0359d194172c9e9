import { button, expect } from './fixture'

const editor = (page) => page.getByRole('region', { name: 'Your blocks', exact: true })
/** Blockly writes its spaces as ones that do not break. */
const wordsIn = (scope, words) =>
  scope.locator('text').filter({ hasText: new RegExp(`^${words.replaceAll(' ', '\\s')}`) })

export const inToolbox = (page, words) => wordsIn(editor(page).locator('.blocklyFlyout'), words)
export const inProgram = (page, words) => wordsIn(editor(page).locator('.blocklySvg'), words)
export const beside = (page, language) =>
  page.getByRole('region', { name: `Your blocks as ${language}` })

/** From the home screen of a new player, past the first lesson. */
export async function openInBlocks(page) {
  await button(page, 'Start coding').click()
  await button(page, /^Blocks/).click()
  await expect(button(page, 'Language: Blocks')).toBeAttached()
  await button(page, 'Let’s go').click()
  await expect(inProgram(page, 'when I press Run')).toBeVisible()
}

/** Where some words begin, moved by a share of their height. */
export async function pointAt(words, right = 0, down = 0) {
  const { x, y, height } = await words.boundingBox()
  return { x: x + 4 + right * height, y: y + (0.5 + down) * height }
}

export async function drag(page, words, to) {
  const from = await pointAt(words)
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(from.x + 30, from.y)
  await page.mouse.move(to.x, to.y, { steps: 2 })
  await page.mouse.up()
}
