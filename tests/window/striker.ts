import { button, expect } from './fixture'

export const editor = (page) => page.getByRole('textbox', { name: 'Your program' })
export const result = (page) => page.getByRole('status', { name: 'Result' })
export const step = (page) => page.getByTestId('step')
export const litLine = (page) => page.locator('.running-line')
export const levelButton = (page, level) => button(page, new RegExp(`^Level ${level}:`))

export const expectCode = (page, code) =>
  expect(editor(page).locator('.cm-line')).toHaveText(code.split('\n'))

/** From the home screen of a new player, past the lessons. */
export async function openStriker(page, level = 1) {
  await button(page, 'Start coding').click()
  await button(page, 'Let’s go').click()
  if (level === 1) return
  await openLevel(page, level)
}

/** One that has not been opened before. The top bar has only the first few. */
export async function openLevel(page, level) {
  const isFar = parseInt(level) > 3
  if (isFar) await button(page, /^Course map/).click()
  await levelButton(isFar ? page.getByRole('dialog') : page, level).click()
  await button(page, 'Let’s go').click()
}

export async function paste(page, code) {
  await editor(page).click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(code)
}

export async function clickAll(page, ...names) {
  for (const name of names) await button(page, name).click()
}

/** Runs the program, and drags the timeline to its end. */
export async function runToEnd(page) {
  await button(page, 'Run').click()
  await expect(step(page)).toHaveText(/^Step/)
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
}

/** `files` are paths, or objects with a name and a buffer. */
export async function pick(page, name, files) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, name).click()
  await (await chooser).setFiles(files)
}

export const file = (name, contents) => ({
  name,
  mimeType: 'text/javascript',
  buffer: Buffer.from(contents),
})

/** Restores the newest version in the level's history that was kept for this cause. */
export async function restore(page, cause) {
  await button(page, 'History').click()
  await page.getByRole('dialog').getByText(cause).first().click()
  await button(page, 'Restore this version').click()
}

/** From the home screen, goes to where a class's single programs are checked. */
export async function openPrograms(page, levels = 'Striker') {
  await clickAll(page, 'The class', 'Programs')
  await page.getByLabel('Levels').selectOption({ label: levels })
}
