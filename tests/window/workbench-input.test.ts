import { solution } from '../support/striker'
import { button, expect, test } from './fixture'
import { choose, plugIn, tap } from './gamepad'
import { doubleClick, hold, inHaste, pause } from './haste'
import { paste, result, runToEnd, step } from './striker'
import { clickAll, editor, expectCode, levelButton, openStriker } from './striker'

const suggestion = (page, name) => page.getByRole('option', { name })

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

test('Enter makes a new line, and takes a suggestion only once it is chosen', async ({ page }) => {
  await openStriker(page)
  await page.keyboard.type('let up')
  await press(page, 'Enter')
  await page.keyboard.type('up = up')
  await expect(suggestion(page, 'moveUp()')).toBeVisible()
  await press(page, 'Enter')
  await page.keyboard.type('shoo')
  await expect(suggestion(page, 'shootBall()')).toBeVisible()
  await press(page, 'ArrowDown', 'Enter')
  await expectCode(page, 'let up\nup = up\nshootBall()')
})

test('Tab accepts or indents, and leaves the editor after Esc', async ({ page }) => {
  await openStriker(page, 19)
  await page.keyboard.type('passT')
  await expect(suggestion(page, 'passTo()')).toBeVisible()
  await press(page, 'Tab')
  await page.keyboard.type('4)\nmoveR')
  await expect(suggestion(page, 'moveRight()')).toBeVisible()
  await press(page, 'Tab', 'Tab')
  await expect.poll(() => editor(page).innerText()).toBe('passTo(4)\n  moveRight()')
  await expect(page.getByText('Esc then Tab leaves the editor')).toBeVisible()
  await expect(editor(page)).toHaveAccessibleDescription(/Escape and then Tab/)

  await page.keyboard.type(';wai')
  await expect(suggestion(page, 'wait()')).toBeVisible()
  await press(page, 'Escape', 'Tab')
  await expect(button(page, 'Undo')).toBeFocused()
})

test('typing goes to the editor from anywhere, and is never a shortcut', async ({ page }) => {
  await openStriker(page)
  await button(page, 'Hint').click()
  await page.keyboard.type('\nme? ')
  await clickAll(page, 'Lesson')
  await page.keyboard.type('me?')
  await button(page, 'Let’s go').click()
  await page.keyboard.type('1')
  await clickAll(page, 'Help')
  await press(page, 'Escape')
  await expect(editor(page)).toBeFocused()

  for (const [control, key] of [
    [button(page, 'Run'), 'm'],
    [button(page, 'Step'), '?'],
    [button(page, 'moveUp()'), 'e'],
    [page.getByLabel('Speed'), '4'],
    [button(page, 'Lesson'), 'x'],
    [button(page, 'Games'), 'Backspace'],
  ]) {
    await control.focus()
    await press(page, key)
    await expect(editor(page)).toBeFocused()
  }
  await expectCode(page, '\nme? 1m?e4')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(page.getByLabel('Speed')).toHaveValue('1')
})

test('the keyboard works the buttons, and keeps its place among them', async ({ page }) => {
  await openStriker(page)
  await button(page, 'moveRight()').focus()
  await press(page, 'Enter', 'Space')
  await expect(button(page, 'moveRight()')).toBeFocused()
  await expectCode(page, 'moveRight();\nmoveRight();')
  await press(page, 'ControlOrMeta+z')
  await expectCode(page, 'moveRight();')
})

test('a gamepad writes a program and runs it', async ({ page }) => {
  await openStriker(page)
  await plugIn(page)
  await button(page, 'moveRight()').focus()
  await choose(page, button(page, 'moveUp()'))
  await expect(button(page, 'moveUp()')).toBeFocused()
  await expectCode(page, 'moveUp();')
  await tap(page, 'X')
  await expect(result(page)).toContainText('No shot')
})

test('a character that is typed with Ctrl+Alt is left to the browser', async ({ page }) => {
  await openStriker(page)
  const taken = await editor(page).evaluate((content) =>
    Array.from('\\[]{}|@/hl').filter((key) => {
      const keys = { key, ctrlKey: true, altKey: true, bubbles: true, cancelable: true }
      return !content.dispatchEvent(new KeyboardEvent('keydown', keys))
    }),
  )
  expect(taken).toEqual([])
})

test('the palette puts in a shape, with the cursor in its gap', async ({ page }) => {
  await openStriker(page, 7)
  await button(page, 'for').click()
  await page.keyboard.type('12')
  await button(page, 'moveRight()').click()
  await expectCode(page, 'for (let i = 0; i < 12; i++) {\n  moveRight();\n}')
})

test('a click on the present level keeps Undo', async ({ page }) => {
  await openStriker(page)
  await clickAll(page, 'moveUp()', 'moveDown()')
  await levelButton(page, 1).click()
  await button(page, /^Course map/).click()
  await levelButton(page.getByRole('dialog'), 1).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await button(page, 'Undo').click()
  await expectCode(page, 'moveUp();')
})

test('a double click does one thing, except on a chip', async ({ page }) => {
  const lesson = page.getByRole('dialog')
  await button(page, 'Start coding').click()
  await doubleClick(
    button(page, 'Let’s go'),
    () => expect(lesson).toBeHidden(),
    button(page, 'moveUp()'),
  )
  await button(page, 'moveRight()').dblclick()
  await expectCode(page, 'moveRight();\nmoveRight();')
  await button(page, 'Hint').dblclick()
  await expect(page.getByRole('region', { name: 'Task' })).toContainText('Hint 1 of 3')

  await paste(page, solution(1))
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal!')
  await doubleClick(
    button(page, 'Next level'),
    () => expect(lesson).toBeVisible(),
    button(page, 'Let’s go'),
  )
  await expect(lesson).toHaveAccessibleName('Two defenders')
})

test('a held key neither skips a lesson nor types into the program', async ({ page }) => {
  const lesson = page.getByRole('dialog')
  await button(page, 'Start coding').focus()
  await hold(page, 'Enter', () => expect(lesson).toBeVisible())
  await expect(button(page, 'Let’s go')).toBeFocused()
  await pause(page)
  await hold(page, 'Enter', () => expect(editor(page)).toBeFocused())
  await page.keyboard.type('wait()')
  await page.keyboard.down('ControlOrMeta')
  await hold(page, 'Enter', () => expect(step(page)).toHaveText(/^Step/))
  await page.keyboard.up('ControlOrMeta')
  await expectCode(page, 'wait()')
})

for (const key of ['/', 'm']) {
  test(`a doubled ${key} is typed twice, though the focus was on a button`, async ({ page }) => {
    await openStriker(page)
    await button(page, 'Hint').focus()
    await inHaste(page, () => press(page, key, key))
    await expectCode(page, key + key)
  })
}
