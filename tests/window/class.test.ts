import { join } from 'node:path'
import { newId } from '../../src/base/ids'
import { examples } from '../support/bots'
import { turnstone } from '../support/command'
import { CLASS_7B, packed, profileOf, writeFiles, zipOf } from '../support/hand-ins'
import { solution } from '../support/striker'
import { download, drop, dropFromDisk } from './files'
import { BOTH_SHELLS, button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import { clickAll, editor, expectCode, file, openPrograms, paste, pick, result } from './striker'

const dialog = (page) => page.getByRole('dialog')
const totals = (page) => page.getByRole('status')
const rows = (page) => page.locator('tbody tr')

/** It takes so long over its games that a check of it lasts until it is stopped. */
const SLOW_BOT = 'for (let i = 0; i < 200000; i++) Math.random()\nmoveRight()'
const STALLING_BOT = `if (Math.random() < 0.2) while (true) {}\n${examples('escape')[3]}`

async function clear(page) {
  await clickAll(page, 'Files', 'Clear the class…', 'Clear', 'Programs')
}

async function openBots(page) {
  await button(page.getByRole('article', { name: 'Escape' }), 'Code').click()
  await button(page, 'Let’s go').click()
}

test(
  'a class’s zip or folder gets the marks that the command gives',
  BOTH_SHELLS,
  async ({ page, dataFolder }) => {
    const folder = writeFiles(join(dataFolder, '7b'), CLASS_7B)
    const { stdout } = turnstone(['run', folder, '--level', 'striker/1', '--json'])
    const marks = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    const results = marks.map(({ problem }) => problem?.message.replaceAll('`', '') ?? 'Passed')

    await openPrograms(page)
    await pick(page, 'Add files…', file('7b.zip', zipOf(CLASS_7B)))
    await expect(totals(page)).toHaveText('4 of 11 passed. 5 hand-ins could not be checked.')
    await expect(rows(page)).toContainText(results)
    await expectPresentable(page, 'class-zip')

    await button(page, /^Zoë/).click()
    expect((await download(page, 'Save…')).name).toMatch(/^Zoë-111-.*-striker-1\.js$/)
    await button(page, 'Class').click()
    await clear(page)
    await dropFromDisk(page, folder)
    await expect(totals(page)).toContainText('4 of 11 passed.')
    await expect(rows(page)).toContainText(results)

    await clear(page)
    await pick(page, 'Add a folder…', folder)
    await expect(totals(page)).toContainText(/4 of 10 passed\..*empty folders too, drop the folder/)
  },
)

test('more files add to the table, and too many are refused', async ({ page }) => {
  await openPrograms(page)
  await pick(page, 'Add files…', file('goal.js', solution(1)))
  await expect(totals(page)).toHaveText('1 of 1 passed.')
  await drop(page, file('goal.js', `${solution(1)}console.log(“hi”)`), file('goal.js', solution(1)))
  await expect(totals(page)).toHaveText('2 of 2 passed. One file was in the table already.')
  await expect(rows(page)).toHaveText([/goal.js.*Passed/s, /goal.js \(2\).*Note on line 7/s])

  await drop(page, file('big.zip', zipOf({ 'film.mov': packed('', { size: 2 ** 30 }) })))
  await expect(page.getByRole('alert')).toContainText('256 MB at most, and big.zip/film.mov')
  await expect(rows(page)).toHaveCount(2)
})

test('a bot is opened while the class is checked, and Stop drops no file', async ({ page }) => {
  const sprinter = examples('escape')[1]
  const args = ['run', '-', '--level', 'escape/classic', '--seed', 'fern', '--json']
  const { won, problem } = JSON.parse(turnstone(args, { input: sprinter }).stdout)
  expect(problem.game).toBeGreaterThan(1)

  await openPrograms(page, 'Escape bots')
  await page.getByLabel('Seed').fill('fern')
  await page.keyboard.press('Enter')
  await drop(page, file('a.js', sprinter), file('b.js', SLOW_BOT), file('c.js', sprinter))
  await expect(rows(page).first()).toContainText(`Won ${won} of 1,000 games`)

  await button(page, 'a.js').click()
  await expect(page.getByTestId('game')).toHaveText(`Game ${problem.game}, seed ${problem.seed}`)
  await expect(page.getByTestId('step')).toHaveText(/^Step 1/)
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  await expect(result(page)).toContainText(`Line ${problem.line}`)
  await button(page, 'Play 1,000 games').click()
  await expect(dialog(page).getByRole('status')).toContainText(`Won ${won} of 1,000 games`)
  await button(page, 'Close').click()
  await paste(page, SLOW_BOT)
  await button(page, 'Play 1,000 games').click()
  await button(dialog(page), 'Stop').click()

  await button(page, 'Class').click()
  await expect(totals(page)).toHaveText('Checked 1 of 3…')
  await button(page, 'Stop').click()
  await expect(totals(page)).toHaveText('0 of 3 passed. Stopped with 2 still to check.')
  await expect(rows(page)).toContainText(['Won', 'Not checked yet.', 'Not checked yet.'])
  await expectPresentable(page, 'class-bots')

  await page.getByLabel('Seed').fill('moss')
  await page.keyboard.press('Enter')
  await expect(rows(page).first()).toContainText(new RegExp(`Won (?!${won})`))
})

test('a batch that was stopped is told alike everywhere', async ({ page }) => {
  const { stdout } = turnstone(['run', '-', '--level', 'escape/classic'], { input: STALLING_BOT })
  const [, summary] = /^-: (Won .* stopped in game \d+ of 1,000\.)$/m.exec(stdout)

  await openBots(page)
  await paste(page, STALLING_BOT)
  await button(page, 'Play 1,000 games').click()
  await expect(dialog(page).getByRole('status')).toHaveText(summary)
  await expect(page.getByTestId('rate')).toHaveText('Stopped early')
  await expectPresentable(page, 'batch-stopped')
  await button(page, 'Close').click()
  await expect(button(page, 'Results: Stopped early')).toBeVisible()

  await editor(page).pressSequentially('//')
  await expectPresentable(page, 'batch-outdated')
  await button(page, 'Before your change: Stopped early').click()
  await expect(dialog(page)).toContainText('Your bot, before your change')
  await button(page, 'Close').click()

  await button(page, 'Games').click()
  await openPrograms(page, 'Escape bots')
  await drop(page, file('a.js', STALLING_BOT))
  await expect(rows(page)).toContainText([summary])
})

function profile(name, code, stars, earlier) {
  const versions = earlier ? [{ code: earlier, time: '', cause: 'run', stars }] : []
  return profileOf(name, {
    'code/striker.json': { levels: { 'striker/1': { code, stars } } },
    [`code/striker-1.versions-${newId()}.json`]: { level: 'striker/1', versions },
  })
}

test('the class table judges a zip of profiles, and accounts for every file @web', async ({
  page,
}) => {
  const zip = zipOf({
    'Ana Okafor/Player.turnstone-profile': profile('Player', 'nonsense(', 3, solution(1)),
    'Ben Li/Player.turnstone-profile': profile('Player', 'nonsense(', 3),
    'Cy/': '',
    'Dee/goal.js': solution(1),
    'Eli/Eli.turnstone-profile': profile('Eli', '', 0).subarray(0, -9),
  })
  await clickAll(page, 'The class', 'Marks')
  await drop(page, file('7b.zip', zip))
  await expect(page.getByRole('status')).toContainText(
    /2 pupils. 1 single program.* 2 hand-ins could not be checked./,
  )
  await expect(rows(page)).toContainText([/Ana Okafor\)\s*3/, /Ben Li\)\s*0\*/])
  await expectPresentable(page, 'class-table-zip')

  await drop(page, file('Fay.turnstone-profile', profile('Fay', solution(1), 0)))
  await expect(page.getByRole('status')).toContainText('3 pupils.')
  const csv = String((await download(page, 'Export as CSV…')).buffer).split('\r\n')
  expect(csv.slice(1)).toEqual([
    expect.stringMatching(/^"Fay",3,/),
    expect.stringMatching(/^"Player \(7b.zip\/Ana Okafor\)",3,/),
    expect.stringMatching(/^"Player \(7b.zip\/Ben Li\)",0,.*records 3 of 3 stars/),
    ...['empty folder', 'one program', 'cut short'].map((why) => expect.stringContaining(why)),
    '',
  ])

  await button(page, /Ana Okafor.*: 3 of 3 stars/).click()
  await expectCode(page, solution(1))
  await expectPresentable(page, 'earlier-code')
  await button(page, 'Latest code').click()
  await expectCode(page, 'nonsense(')
  await button(page, 'Best code').click()
  await expectCode(page, solution(1))
})

test('no CSV is saved while profiles load, and one saved after Stop has them all', async ({
  page,
}) => {
  const stuck = (index) => profile(`Pupil ${index}`, `// ${index}\nwhile (true) 'a'.repeat(1e6)`, 0)
  const files = Array.from({ length: 200 }, (_, index) => [`${index}`, stuck(index)])
  await clickAll(page, 'The class', 'Marks')
  await drop(page, file('7b.zip', zipOf(files)))
  await expect(page.getByRole('status')).toContainText(/Checked \d+ of 200…/)
  await expect(button(page, 'Export as CSV…')).toBeDisabled()
  await button(page, 'Stop').click()
  const csv = String((await download(page, 'Export as CSV…')).buffer)
    .trimEnd()
    .split('\r\n')
  expect(csv).toHaveLength(201)
  expect(csv.at(-1)).toContain('"7b.zip/199","Not checked yet."')
})
