import { unzipSync } from 'fflate'
import { join } from 'node:path'
import { readFileSync } from 'node:fs'
import { codeInPython } from '../../src/shared/python-spelling'
import { CLASS_7C, handInOf, WAITS_ONCE } from '../support/class'
import { zipOf } from '../support/hand-ins'
import { solution } from '../support/striker'
import { download, drop } from './files'
import { button, expect, test, WEB_TOO } from './fixture'
import { expectPresentable, expectPresentableAsItIs, expectTappable } from './looks'
import { editor, expectCode, file, openStriker, paste, pick, runToEnd, step } from './striker'

const dialog = (page) => page.getByRole('dialog')
const bar = (page) => page.getByRole('complementary', { name: 'Someone else’s program' })
const stuck = (page) => page.getByRole('region', { name: 'Who is stuck' })
const fromTeacher = (page) => page.getByRole('region', { name: 'From your teacher' })

async function openClass(page) {
  await button(page, 'The class').click()
  await pick(page, 'Choose hand-ins…', file('7c.zip', zipOf(CLASS_7C)))
  await expect(page.getByRole('status')).toContainText('6 pupils.')
}

async function comment(page, text, line) {
  await page.keyboard.press('F2')
  if (line) await page.getByLabel('About').selectOption(`${line}`)
  await dialog(page).getByRole('textbox').fill(text)
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toBeHidden()
}

test(
  'a pupil hands in, and gets the teacher’s comment beside their code',
  WEB_TOO,
  async ({ launch, dataFolder }) => {
    const pupil = (await launch(join(dataFolder, 'school'))).page
    await button(pupil, 'Players').click()
    await button(pupil, 'Add a class…').click()
    await pick(
      pupil,
      'Open a CSV…',
      file('7c.csv', 'Surname;First name;Born\nLi;Ana;2014\nNg;Zoë;2013'),
    )
    await expect(dialog(pupil).getByRole('listitem')).toHaveText(['Ana Li', 'Zoë Ng'])
    await expectPresentable(pupil, 'class-list')
    await expectTappable(pupil, 'class-list')
    await button(pupil, 'Add 2 players').click()
    await button(pupil, 'Zoë Ng').click()
    await openStriker(pupil)
    await paste(pupil, 'moveRight();\nshootBall();')
    await runToEnd(pupil)
    await button(pupil, 'Hint').click()
    const handIn = await download(pupil, 'Hand in')
    expect(handIn.name).toMatch(/^Zoë-Ng-\d{4}-\d\d-\d\d\.turnstone-profile$/)

    const { page } = await launch()
    await button(page, 'The class').click()
    await drop(page, handIn)
    await button(stuck(page), /^Zoë Ng 1 run, 1 hint/).click()
    await expect(step(page)).toHaveText(/^Step 1/)
    await comment(page, 'Get <b>closer</b> first.', 2)
    await button(page, 'Class').click()
    const comments = await download(page, 'Save comments…')

    await button(pupil, 'Comments').click()
    await pick(pupil, 'Open a file of comments…', comments)
    await expect(dialog(pupil)).toContainText('Get <b>closer</b> first.')
    await expectTappable(pupil, 'comments')
    await button(pupil, 'Open First touch').click()
    await expect(fromTeacher(pupil)).toContainText('Line 2 shootBall(); Get <b>closer</b> first.')
    await paste(pupil, 'moveRight();\nmoveRight();\nshootBall();')
    await expect(fromTeacher(pupil)).toContainText('Line 3')
    await expectPresentable(pupil, 'comment-beside-code')
    await button(pupil, 'Done').click()
    await expect(fromTeacher(pupil)).toBeHidden()
  },
)

test('a teacher sees who is stuck, and goes from pupil to pupil with one key', async ({ page }) => {
  await openClass(page)
  await expect(stuck(page).getByRole('heading')).toHaveText([
    /Moving defenders/,
    '2 pupils use if where the level needs while.',
    /^1 pupil has a slip/,
    /Two defenders/,
    /^1 pupil has a program that runs, but ends in/,
    'Not begun',
  ])
  await expectPresentable(page, 'class-stuck')
  await expectTappable(page, 'class-stuck')

  await button(page, /^Ben 9 runs, 3 hints/).click()
  await expectCode(page, WAITS_ONCE)
  await expectPresentable(page, 'class-review')
  await expectTappable(page, 'class-review')
  await comment(page, 'How long must you wait?')
  await page.keyboard.press('F9')
  await expect(bar(page)).toContainText('Ana, 2 of 3. 4 runs, 1 hint.')
  await button(page, /^Comment/).click()
  await button(page, /^Say again/).click()
  await expectTappable(page, 'class-comment')
  await button(page, 'Add the comment').click()

  await button(page, 'Changes').click()
  await expect(dialog(page)).toContainText(/Version 2 of 2.*New: if \(inFront/s)
  await expectTappable(page, 'class-changes')
  await page.keyboard.press('ArrowLeft')
  await button(page, 'Debug this version').click()
  await expectCode(page, 'moveRight();\nshootBall();')
  await button(page, /^Next pupil/).click()
  await expectCode(page, 'moveUp(')
  await button(page, 'Class').click()
  await expect(button(page, /^Cy/)).toBeFocused()

  const files = unzipSync((await download(page, 'Save comments…')).buffer)
  const [ana, ben] = Object.entries(files).map(([name, bytes]) => file(name, bytes))
  expect([ana.name, ben.name]).toEqual([
    expect.stringMatching(/^Ana-/),
    expect.stringMatching(/^Ben-/),
  ])
  await button(page, 'Games').click()
  await drop(page, ben)
  await expect(page.getByRole('alert')).toContainText(
    'These comments are for Ben, and you are Player.',
  )
  await button(page, 'They are mine').click()
  await expect(dialog(page)).toContainText('How long must you wait?')
})

test('the class opens with nobody playing, and keeps its files and its place', async ({
  launch,
}) => {
  const first = await launch()
  await button(first.page, 'Players').click()
  await button(first.page, 'Add a class…').click()
  await dialog(first.page).getByRole('textbox').fill('Sam\nSam')
  await button(first.page, 'Add 2 players').click()
  await expect(first.page.getByRole('status')).toContainText('until you rename them: Sam 2.')
  await button(first.page, 'Done').click()
  await button(first.page, 'The class').click()
  await expect(stuck(first.page)).toContainText('Sam and Sam 2')
  await drop(first.page, file('7c.zip', zipOf(CLASS_7C)))
  await expect(first.page.getByRole('status')).toContainText(
    '6 pupils. 1 pupil handed in more than once',
  )
  await button(first.page, 'Marks').click()
  await button(first.page, 'Dee').click()
  await expectTappable(first.page, 'class-pupil')
  await first.quit()

  const { page } = await launch()
  await button(page, 'The class').click()
  await expect(page.getByRole('rowheader')).toHaveText(['Ana', 'Ben', 'Cy', 'Dee', 'Eli', 'Fay'])
  await expect(button(page, 'Print…')).toBeEnabled()
  await expectPresentableAsItIs(page, 'class-marks')
  await expectTappable(page, 'class-marks')
  await button(page, 'Ben').focus()
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key)
  await expect(bar(page)).toContainText('Dee')
  await expectCode(page, solution(2))
  await editor(page).pressSequentially('// seen')
  await button(page, 'Class').click()

  await button(page, 'Files').click()
  await expect(page.locator('tbody tr')).toContainText([
    /Gus.png.*a picture/s,
    /Ana-2026-03-02.*older hand-in by Ana/s,
    /Ana-2026-03-09.*The work of Ana, handed in/s,
  ])
  await expectPresentableAsItIs(page, 'class-files')
  await expectTappable(page, 'class-files')
  await button(page, /^Remove Ana-2026-03-09/).click()
  await expect(page.locator('tbody tr').nth(1)).toContainText(/03-02.*The work of Ana/s)
  await button(page, 'Clear the class…').click()
  await button(page, 'Clear').click()
  await expect(page.getByRole('heading', { name: /^Drop your class/ })).toBeVisible()
  await expectPresentableAsItIs(page, 'class-empty')
})

test('the page to print has the whole class, and nothing of the screen', async ({ page }) => {
  await openClass(page)
  const more = Array.from({ length: 60 }, (_, at) => [`${at}`, handInOf(`Pupil ${at}`, {})])
  await drop(page, file('more.zip', zipOf(more)))
  await expect(page.getByRole('status')).toContainText('66 pupils.')
  // No test can reach the system's dialog, so this does what the browser does round it.
  await page.evaluate(() => void (window.print = () => dispatchEvent(new Event('beforeprint'))))
  await button(page, 'Print…').click()
  await page.emulateMedia({ media: 'print' })
  const paper = page.getByRole('article', { name: 'Page to print' })
  await expect(paper.getByRole('row', { name: /^Ben/ })).toHaveText(/Ben\s*3+\s*0\s*4\s*12/)
  await expect(paper).toContainText(/needs while\. Ben \(9 runs, 3 hints\).*Gus.png/s)
  await expect(page.getByRole('button')).toHaveCount(0)
  const heightOf = async (part) => (await part.boundingBox()).height
  expect(await heightOf(page.locator('html'))).toBeGreaterThanOrEqual(await heightOf(paper))
})

test('work on a pack is judged once the pack is here, in whichever way it was written', async ({
  page,
}) => {
  const { levels } = JSON.parse(readFileSync('resources/packs/striker.json', 'utf8'))
  const level = { ...levels.find(({ id }) => id === 'striker/5'), id: 'a' }
  const pack = { format: 1, id: 'week-3', title: 'Week 3', levels: [level] }
  await button(page, 'The class').click()
  await drop(
    page,
    file('a', handInOf('Ana', { 'week-3#a@blocks': { code: WAITS_ONCE, before: ['wait();'] } })),
    file('b', handInOf('Ben', { 'week-3#a@python': codeInPython(WAITS_ONCE) })),
  )
  await expect(page.getByRole('status')).toContainText('Some work of 2 pupils is missing.')
  await drop(page, file('week-3.turnstone-pack', JSON.stringify(pack)))
  await button(page, 'Add week-3.turnstone-pack').click()
  await page.getByLabel('Levels').selectOption({ label: 'Week 3' })
  await expect(stuck(page)).toContainText('2 pupils use if where the level needs while.')

  await button(page, /^Ana/).click()
  await button(page, 'Changes').click()
  await expect(page.getByRole('region', { name: 'The one before' })).toContainText('wait')
  await expect(page.getByRole('region', { name: 'This version' })).toContainText('shoot ball')
  await expectTappable(page, 'class-changes-blocks')
  await button(page, 'Close').click()
  await page.keyboard.press('F9')
  await expect(editor(page)).toContainText('if in_front():')
})
