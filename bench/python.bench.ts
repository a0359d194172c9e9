import { join } from 'node:path'
import { range } from '../src/base/lists'
import { examples } from '../tests/support/bots'
import { startShell } from '../tests/support/command'
import { writeFiles } from '../tests/support/hand-ins'
import { connect } from '../tests/support/socket-client'
import { solution } from '../tests/support/striker'
import { expect, test } from '../tests/window/fixture'
import { median, report } from './figures'
import { measureCommand } from './whole-process'

const EXTENSIONS = { javascript: 'js', python: 'py' }
const LANGUAGES = Object.keys(EXTENSIONS)

/** The two take turns, so that a busy moment slows both. `measure` gives milliseconds. */
async function compare(name, rounds, measure, atMost) {
  const times = { javascript: [], python: [] }
  for (const round of range(rounds)) {
    for (const language of LANGUAGES) times[language].push(await measure(language, round))
  }
  for (const language of LANGUAGES) report(`${name}: ${language}`, median(times[language]), ' ms')
  report('Ratio', median(times.python) / median(times.javascript), '×', atMost)
}

async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

test('Python beside JavaScript, in a running host', async ({ dataFolder }) => {
  const shell = await startShell(dataFolder)
  try {
    const host = await connect(shell.url)
    for (const language of LANGUAGES) {
      report(
        `Loading ${language}`,
        await timed(() => host.call('loadLanguage', { language })),
        ' ms',
      )
    }
    const where = { profile: host.session.profile, game: 'striker', level: 'striker/5', own: false }
    const check = (language) =>
      timed(async () => {
        const code = solution(5, EXTENSIONS[language])
        expect((await host.call('runProgram', { ...where, language, code })).won).toBe(512)
      })
    await compare('Level 5’s 512 kick-offs', 21, check, 3)
  } finally {
    await shell.kill()
  }
})

test('Python beside JavaScript, as a whole process', async ({ dataFolder }) => {
  for (const [language, extension] of Object.entries(EXTENSIONS)) {
    // A third of the class have a mistake, whose advice is most of the work.
    const right = solution(5, extension)
    const versions = [right, right, right.replaceAll('while', 'if')]
    const files = range(30).map((pupil) => [
      `${language}/${pupil}.${extension}`,
      versions[pupil % 3],
    ])
    writeFiles(dataFolder, Object.fromEntries(files))
  }
  const markFolder = (language) => {
    const { seconds, output } = measureCommand([
      'run',
      join(dataFolder, language),
      '--level',
      'striker/5',
    ])
    expect(output).toContain('20 of 30 passed')
    return 1000 * seconds
  }
  await compare('A folder of 30, with loading', 3, markFolder, 5)

  const playGames = (language) => {
    const lookout = examples('escape', `.${EXTENSIONS[language]}`)[2]
    const { seconds, output } = measureCommand(
      ['run', '-', '--level', 'escape/classic', '--language', language],
      lookout,
    )
    expect(output).toContain('Won 979 of 1,000')
    return 1000 * seconds
  }
  await compare('A bot’s 1,000 games, with loading', 3, playGames)
})
