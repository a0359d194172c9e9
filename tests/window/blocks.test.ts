import { handInOf } from '../support/class'
import { solution } from '../support/striker'
import { beside, drag, inProgram, inToolbox, openInBlocks, pointAt } from './blocks'
import { button, expect, test, WEB_TOO } from './fixture'
import { expectPresentable, expectTappable } from './looks'
import { clickAll, expectCode, file, openLevel, pick, restore, result, runToEnd } from './striker'
import { BY_TOUCH, swipe } from './touch'

const open = (page, code) => pick(page, 'Open…', file('mine.js', code))
const strays = (page) => page.getByRole('status', { name: 'Stray blocks' })
const litBlock = (page) => page.locator('.running-block > .blocklyPath')
const narrator = (page) => page.getByTestId('narrator')

test(
  'a child solves a level by dragging, and carries it into Python',
  WEB_TOO,
  async ({ page }) => {
    await openInBlocks(page)
    await openLevel(page, 3)
    await expect(inToolbox(page, 'repeat')).toHaveCount(0)
    await button(page, 'Python').click()
    const put = async (words, near, right, down) =>
      drag(
        page,
        inToolbox(page, words).last(),
        await pointAt(inProgram(page, near).last(), right, down),
      )

    await put('while', 'when I press', 0, 2.2)
    await button(page, 'Run').click()
    await expect(result(page)).toContainText('This block has an empty space')
    await expect(page.locator('.problem-block')).toContainText('while')
    await put('not', 'while', 3, 0)
    await put('move right', 'while', 0.7, 2.2)
    await put('move up', 'while', 0, 5.7)
    await put('move right', 'move up', 0, 2.2)
    await put('move right', 'move right', 0, 2.2)
    await put('move down', 'move right', 0, 2.2)
    await put('shoot ball', 'move down', 6, 5)
    await expect(strays(page)).toContainText('Grey blocks do not run')
    await expect(beside(page, 'Python')).not.toContainText('shoot')
    await drag(page, inProgram(page, 'shoot'), await pointAt(inProgram(page, 'move down'), 0, 2.2))
    await expect(strays(page)).toBeEmpty()

    await runToEnd(page)
    await expect(result(page)).toContainText('3 of 3 stars')
    await button(page, 'Back').click()
    await expect(litBlock(page)).toHaveAccessibleName(/move down/)
    await expect(beside(page, 'Python').locator('.lit')).toHaveText('move_down()')
    await expect(narrator(page)).toContainText('Block: move down')

    await button(page, 'Edit in Python').click()
    await expectCode(
      page,
      `while not in_front():\n    move_right()\nmove_up()\nmove_right()\nmove_right()\nmove_down()\nshoot_ball()\n`,
    )
    await expect(page.getByRole('dialog')).toHaveCount(0)
  },
)

test('blocks are written by keyboard, and say what they are', async ({ page }) => {
  await openInBlocks(page)
  await button(page, 'JavaScript').click()
  await inProgram(page, 'when I press').click()
  for (const [index, downs] of [0, 0, 0, 0, 0, 4].entries()) {
    const keys = ['t', ...Array(downs).fill('ArrowDown'), 'Enter', 'Enter']
    for (const key of keys) await page.keyboard.press(key)
    await expect(beside(page, 'JavaScript')).toHaveText(
      solution(1)
        .split('\n', index + 1)
        .join(''),
    )
  }
  await expect(page.locator(':focus')).toHaveAccessibleName(/shoot ball/)
  // These are the app's keys for Mute and Back, which must not take them from the blocks.
  for (const key of ['m', 'Escape', 'ControlOrMeta+Enter']) await page.keyboard.press(key)
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  await expect(result(page)).toContainText('3 of 3 stars')
})

test('blocks are kept, mended, renamed and brought back', async ({ launch }) => {
  const first = await launch()
  let { page } = first
  await openInBlocks(page)
  await openLevel(page, 12)
  await open(page, `${solution(12)}\n// Not running:\n// moveUp();\n`)
  await button(page, 'JavaScript').click()
  await page.locator('.blocklySvg .blocklyEditableField').getByText('cells').click()
  await page.keyboard.type('how far\n')
  await expect(beside(page, 'JavaScript')).toContainText(/function run\(howFar\).*i < howFar;/)
  await expectPresentable(page, 'blocks')
  await expectTappable(page, 'blocks')
  await first.quit()

  ;({ page } = await launch())
  await button(page, 'Keep coding').click()
  await expect(inProgram(page, 'howFar')).toHaveCount(2)
  await expect(strays(page)).toContainText('Grey blocks')
  await runToEnd(page)
  await expect(result(page)).toContainText('3 of 3 stars')

  await open(page, 'while (true) break')
  await expect(page.getByText('There is no block for')).toBeVisible()
  await expectCode(page, 'while (true) break')
  await restore(page, 'Before you opened a file')
  await button(page, 'Show as blocks').click()
  await expect(inProgram(page, 'howFar')).toHaveCount(2)
})

test('a function keeps its calls, and makes way for the stack above it', async ({ page }) => {
  await openInBlocks(page)
  await openLevel(page, 12)
  await open(page, 'function f(n) {}\nf(2)')
  await button(page, 'JavaScript').click()
  const field = (text) => page.locator('.blocklySvg .blocklyEditableField').getByText(text)
  await field(/^n$/).click()
  for (const key of ['Backspace', 'Enter']) await page.keyboard.press(key)
  await expect(beside(page, 'JavaScript')).toHaveText('function f() {}f();')
  await button(page, 'Undo').click()
  await expect(beside(page, 'JavaScript')).toHaveText('function f(n) {}f(2);')
  await field(/^f$/).click()
  await page.keyboard.type('go round\n')
  await expect(beside(page, 'JavaScript')).toHaveText('function goRound(n) {}goRound(2);')

  await inProgram(page, 'when I press').click()
  for (const count of [1, 2, 3]) {
    const { x, y } = await pointAt(inToolbox(page, 'move up'))
    await page.mouse.click(x, y)
    await expect(beside(page, 'JavaScript').getByText('moveUp')).toHaveCount(count)
  }
  const lowest = Math.max(
    ...(
      await Promise.all((await inProgram(page, 'move up').all()).map((each) => pointAt(each)))
    ).map(({ y }) => y),
  )
  expect((await pointAt(inProgram(page, 'define'), 0, -2)).y).toBeGreaterThan(lowest)
})

test('a teacher sees a pupil’s blocks, and how they changed', async ({ page }) => {
  const work = { code: 'moveUp();\nshootBall();\n', before: ['moveDown();\n'], runs: 9 }
  await button(page, 'The class').click()
  const handIn = file('Ana.turnstone-profile', handInOf('Ana', { '1@blocks': work }))
  await pick(page, 'Choose hand-ins…', handIn)
  await button(page.getByRole('region', { name: 'Who is stuck' }), /^Ana/).click()
  await expect(litBlock(page)).toHaveAccessibleName(/move up/)
  await button(page, 'Changes').click()
  await page.getByRole('slider', { name: 'Version' }).press('ArrowLeft')
  await expect(page.getByRole('region', { name: 'This version' })).toHaveText(
    'This version move down ↓',
  )
  await expectTappable(page, 'blocks-changes')
  await button(page, 'Debug this version').click()
  await expect(inProgram(page, 'move down')).toBeVisible()
})

test('a bot is begun from an example, and steered with a list of directions', async ({ page }) => {
  await button(page.getByRole('article', { name: 'Escape' }), 'Code').click()
  await button(page, /^Blocks/).click()
  await expect(button(page, 'Language: Blocks')).toBeAttached()
  await clickAll(page, 'Let’s go', 'Examples', /^Lookout/, 'JavaScript')
  await inProgram(page, 'right').first().click()
  await page.getByRole('option', { name: 'left' }).last().click()
  await expect(beside(page, 'JavaScript')).toContainText('exitIs("left")')
  await button(page, 'Undo').click()
  await expect(beside(page, 'JavaScript')).not.toContainText('exitIs("left")')
  await button(page, 'Play 1,000 games').click()
  await expect(page.getByRole('dialog')).toContainText(/Won [\d,]+ of 1,000 games/)
})

test.describe('by touch', () => {
  test.use(BY_TOUCH)

  test('a block is dragged, or tapped to go at the end', { tag: '@web-only' }, async ({ page }) => {
    await openInBlocks(page)
    const from = await pointAt(inToolbox(page, 'move right'))
    const to = await pointAt(inProgram(page, 'when I press'), 0, 2.2)
    await swipe(page, from, to.x - from.x, to.y - from.y)
    for (const [index, words] of [...Array(4).fill('move right'), 'shoot ball'].entries()) {
      await expect(inProgram(page, 'move right')).toHaveCount(index + 1)
      const { x, y } = await pointAt(inToolbox(page, words))
      await page.touchscreen.tap(x, y)
    }
    await expect(inProgram(page, 'shoot')).toBeVisible()
    await runToEnd(page)
    await expect(result(page)).toContainText('3 of 3 stars')
  })
})
