import fc from 'fast-check'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { examples } from '../../tests/support/bots'
import { fixture } from '../../tests/support/folders'
import { profileOf } from '../../tests/support/hand-ins'
import { carried, openHost } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'
import { solution } from '../../tests/support/striker'
import { countStars } from '../shared/programs'

const LEVEL = { game: 'striker', level: 'striker/1' }
const BEST = solution(1)
const WORDY = `let a = 1\nlet b = 2\nlet c = 3\n${BEST}`

const run = async (app, code, own) =>
  countStars((await app.ask('runProgram', { ...LEVEL, code, own })).stars)

async function markProfile(files) {
  const app = await openHost(scratchFolder())
  const { work, problems } = await app.call('markProfile', carried(profileOf('Ana', files)))
  return { ...work[LEVEL.level], problems }
}
const notebook = (page) => ({ 'code/striker.json': { levels: { [LEVEL.level]: page } } })
const history = (...versions) => ({
  'code/striker-1.versions-1.json': {
    level: LEVEL.level,
    versions: versions.map((version) => ({ time: '', cause: 'run', ...version })),
  },
})

describe('a star in the class table', () => {
  it('is for the language in which the pupil did best', async () => {
    const levels = {
      [LEVEL.level]: { code: WORDY, stars: 2 },
      [`${LEVEL.level}@python`]: { code: solution(1, 'py'), stars: 3 },
    }
    expect(await markProfile({ 'code/striker.json': { levels } })).toMatchObject({
      stars: 3,
      recorded: 3,
      language: 'python',
      code: solution(1, 'py'),
    })
  })

  it('belongs to code that can be opened, whatever a pupil has done', async () => {
    const code = fc.constantFrom(BEST, WORDY, 'nonsense(', 'moveUp()', '')
    const step = fc.record({ code, cause: fc.constantFrom('typing', 'reset'), runs: fc.boolean() })
    const app = await openHost(scratchFolder())
    let pupils = 0
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
        await app.call('addPlayer', { name: `Pupil ${++pupils}` })
        let earned = 0
        for (const { code, cause, runs } of steps) {
          await app.write(code, { cause })
          if (runs) earned = Math.max(earned, await run(app, code, true))
        }
        const latest = steps.at(-1).code
        const player = (await app.session()).profile
        const marked = await app.call('markPlayer', { player })
        const work = marked.work[LEVEL.level] ?? { code: '', latest: '', stars: 0 }
        expect(work.latest).toBe(latest)
        expect(work.stars).toBe(await run(app, work.code, false))
        expect(work.stars).toBeGreaterThanOrEqual(Math.max(earned, await run(app, latest, false)))

        const { name, base64 } = await app.call('exportPlayer', { player })
        expect(await app.call('markProfile', { name, base64 })).toEqual(marked)
      }),
      { numRuns: 25 },
    )
  })

  it('opens the earlier code that earned it, beside the latest', async () => {
    const versions = history({ code: BEST, stars: 3 }, { code: WORDY, stars: 2 })
    expect(
      await markProfile({ ...notebook({ code: 'nonsense(', stars: 3 }), ...versions }),
    ).toEqual({
      stars: 3,
      language: 'javascript',
      code: BEST,
      latest: 'nonsense(',
      recorded: 3,
      problems: [],
    })
  })

  it('is not given for a number that a profile only claims', async () => {
    const versions = history({ code: WORDY, stars: 2 }, { code: 'moveUp()', stars: 3 })
    expect(await markProfile({ ...notebook({ code: '', stars: 3 }), ...versions })).toMatchObject({
      stars: 2,
      code: WORDY,
      recorded: 3,
    })
  })

  it('is true of the first release’s profiles, which have one spare version at most', async () => {
    const page = { code: 'nonsense(', stars: 3 }
    expect(await markProfile(notebook(page))).toMatchObject({ stars: 0, recorded: 3 })
    expect(await markProfile(notebook({ ...page, replaced: BEST }))).toMatchObject({
      stars: 3,
      code: BEST,
    })

    const folder = scratchFolder()
    cpSync(fixture('release-1', 'saves'), join(folder, 'saves'), { recursive: true })
    const app = await openHost(folder)
    const { id } = (await app.session()).players.find(({ name }) => name === 'Pupil A')
    const { work } = await app.call('markPlayer', { player: id })
    await app.call('choosePlayer', { player: id })
    const starred = Object.entries(work).filter(([, { recorded }]) => recorded > 0)
    expect(starred).toHaveLength(6)
    for (const [level, { code, stars }] of starred) {
      const verdict = await app.ask('runProgram', { ...LEVEL, level, code, own: false })
      expect(stars).toBe(countStars(verdict.stars))
    }
  })

  it('is kept when the history is damaged, of which the teacher is told', async () => {
    const damaged = { 'code/striker-1.versions-1.json': { versions: 1 } }
    expect(await markProfile({ ...notebook({ code: BEST }), ...damaged })).toMatchObject({
      stars: 3,
      problems: [expect.stringContaining('striker-1.versions-1.json')],
    })
  })
})

it('leads to a pupil’s bot, which earns no stars', async () => {
  const app = await openHost(scratchFolder())
  const [code] = examples('escape')
  const files = { 'code/escape.json': { levels: { 'escape/classic': { code } } } }
  const { work } = await app.call('markProfile', carried(profileOf('Ana', files)))
  expect(work).toEqual({
    'escape/classic': { code, language: 'javascript', latest: code, stars: 0, recorded: 0 },
  })
})

it.each([
  ['Zoë B.', 'Zoë-B-striker-1.js'],
  ['Ana-striker-1', 'Ana-striker-1.js'],
  ['../a:b', 'a-b-striker-1.js'],
])('saves a program of %s as %s', async (owner, name) => {
  const app = await openHost(scratchFolder())
  expect(await app.call('nameProgram', { owner, level: LEVEL.level })).toBe(name)
})
