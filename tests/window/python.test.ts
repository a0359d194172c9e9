import { makeFolder, removeFolder } from '../support/folders'
import { setUpOutside, UNTOUCHED } from '../support/python-boundary'
import { solution } from '../support/striker'
import { button, expect, test, WEB_TOO } from './fixture'
import { expectPresentable, expectTappable } from './looks'
import {
  clickAll,
  editor,
  expectCode,
  file,
  litLine,
  openLevel,
  openStriker,
  openPrograms,
  paste,
  pick,
  result,
  runToEnd,
} from './striker'

const dialog = (page, name) => page.getByRole('dialog', { name })
const output = (page) => page.getByRole('textbox', { name: 'Output' })

async function choose(page, language) {
  await button(page, /^Language:/).click()
  await button(dialog(page, 'Choose a language'), new RegExp(`^${language}`)).click()
  await expect(button(page, `Language: ${language}`)).toBeAttached()
}

async function openInPython(page) {
  await button(page, 'Start coding').click()
  await button(page, /^Python/).click()
  await expect(page.getByRole('dialog')).toContainText('shoot_ball()')
  await button(page, 'Let’s go').click()
}

test(
  'a pupil learns in Python: by clicking, with advice, and in the debugger',
  WEB_TOO,
  async ({ page }) => {
    await openInPython(page)
    await openLevel(page, 3)
    await clickAll(page, 'while', 'not in_front()', 'move_right()')
    for (const key of ['Enter', 'Backspace']) await page.keyboard.press(key)
    await button(page, 'move_up()').click()
    await page.keyboard.type('\nfor i in range(2)\n    print("round", i)\nmoveRight()')
    for (const key of ['Enter', 'Backspace']) await page.keyboard.press(key)
    await clickAll(page, 'move_down()', 'shoot_ball()', 'Run')
    await expect(result(page)).toContainText(
      'Line 4: A line that starts with for must end with a colon',
    )
    await button(page, 'Add :').click()
    await runToEnd(page)
    await button(page, 'Change it to move_right').click()
    await runToEnd(page)
    await expect(result(page)).toContainText('3 of 3 stars')
    await expect(output(page)).toHaveValue('round 0\nround 1')

    for (let steps = 0; steps < 4; steps++) await button(page, 'Back').click()
    await expect(litLine(page)).toHaveText('for i in range(2):')
    await expect(page.getByRole('list', { name: 'Variables' })).toHaveText('i = 1')
    await expect(output(page)).toHaveValue('round 0')
  },
)

test('each language keeps its own code, through a switch, a file and a restart', async ({
  launch,
}) => {
  const app = await launch()
  await openStriker(app.page)
  await paste(app.page, 'moveUp()')
  await button(app.page, /^Language:/).click()
  await expectPresentable(app.page, 'languages')
  await expectTappable(app.page, 'languages')
  await button(app.page, 'Close').click()

  await pick(app.page, 'Open…', file('goal.py', solution(1, 'py')))
  await expectCode(app.page, solution(1, 'py'))
  await runToEnd(app.page)
  await expectPresentable(app.page, 'python')
  await choose(app.page, 'JavaScript')
  await expectCode(app.page, 'moveUp()')
  await expect(button(app.page, /^Level 1:.* 3 of 3 stars/)).toBeVisible()
  await choose(app.page, 'Python')
  await expectCode(app.page, solution(1, 'py'))
  await app.quit()

  const { page } = await launch()
  await button(page, 'Keep coding').click()
  await expectCode(page, solution(1, 'py'))
})

test('a bot has Python’s examples, completion and look(), and a class may mix languages', async ({
  page,
}) => {
  await button(page.getByRole('article', { name: 'Escape' }), 'Code').click()
  await button(page, /^Python/).click()
  await expect(page.getByRole('dialog')).toContainText('while is_playing():')
  await button(page, 'Let’s go').click()
  await editor(page).pressSequentially('keep_g')
  await expect(page.getByRole('option', { name: 'keep_going()' })).toBeVisible()
  await page.keyboard.press('Tab')
  await expectCode(page, 'keep_going()')
  await clickAll(page, 'Examples', /^Lookout/, 'What look() sees')
  await expect(page.getByRole('textbox', { name: 'The answer' })).toHaveValue(
    /"max_health": \d+,[^]*"torch": None/,
  )
  await clickAll(page, 'Close', 'Play 1,000 games')
  await expect(page.getByTestId('rate')).toHaveText('97.9%')
  await clickAll(page, 'Close', 'Games')
  await openPrograms(page, 'Escape bots')
  await pick(page, 'Add files…', [file('a.py', 'move_up()'), file('b.js', 'moveUp()')])
  await expect(page.getByRole('row').filter({ hasText: 'Ended too soon' })).toHaveCount(2)
  await button(page, 'b.js').click()
  await expect(button(page, 'moveRight()')).toBeVisible()
})

test(
  'a Python program reaches nothing outside, and its memory is capped',
  WEB_TOO,
  async ({ page }) => {
    const folder = makeFolder()
    const outside = await setUpOutside(folder)
    await openInPython(page)
    for (const code of Object.values(outside.programs)) {
      await paste(page, code)
      await runToEnd(page)
      await expect(result(page)).toContainText('Error.')
      await expect(output(page)).toHaveValue('trying')
    }
    expect(outside.finish()).toEqual(UNTOUCHED)
    removeFolder(folder)

    await paste(page, 'all = [[0] * 10**6 for n in range(99)]')
    await runToEnd(page)
    await expect(result(page)).toContainText('64 MB')
  },
)
