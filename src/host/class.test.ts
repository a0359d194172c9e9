import fc from 'fast-check'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { examples } from '../../tests/support/bots'
import { handInOf, WAITS_ONCE } from '../../tests/support/class'
import { fixture } from '../../tests/support/folders'
import { profileOf } from '../../tests/support/hand-ins'
import { carried, openHost } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'
import { solution } from '../../tests/support/striker'
import { codeInPython } from '../shared/python-spelling'
import { countStars } from '../shared/programs'

const LEVEL = { game: 'striker', level: 'striker/1' }
const BEST = solution(1)
const WORDY = `let a = 1\nlet b = 2\nlet c = 3\n${BEST}`

const run = async (app, code, own) =>
  countStars((await app.ask('runProgram', { ...LEVEL, code, own })).stars)

async function markProfile(files) {
  const app = await openHost(scratchFolder())
  const { work, problems } = await app.markHandIn(carried(profileOf('Ana', files)))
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
        const marked = await app.markPlayer(player)
        const work = marked.work[LEVEL.level] ?? { code: '', latest: '', stars: 0 }
        expect(work.latest).toBe(latest)
        expect(work.stars).toBe(await run(app, work.code, false))
        expect(work.stars).toBeGreaterThanOrEqual(Math.max(earned, await run(app, latest, false)))

        const { name, base64 } = await app.call('exportPlayer', { player })
        expect(await app.markHandIn({ name, base64 })).toEqual(marked)
      }),
      { numRuns: 25 },
    )
  })

  it('opens the earlier code that earned it, beside the latest', async () => {
    const versions = history({ code: BEST, stars: 3 }, { code: WORDY, stars: 2 })
    expect(
      await markProfile({ ...notebook({ code: 'nonsense(', stars: 3 }), ...versions }),
    ).toMatchObject({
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
    const { work } = await app.markPlayer(id)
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
  const { work } = await app.markHandIn(carried(profileOf('Ana', files)))
  expect(work).toMatchObject({ 'escape/classic': { code, latest: code, stars: 0, recorded: 0 } })
})

it.each([
  ['Zoë B.', 'Zoë-B-striker-1.js'],
  ['Ana-striker-1', 'Ana-striker-1.js'],
  ['../a:b', 'a-b-striker-1.js'],
])('saves a program of %s as %s', async (owner, name) => {
  const app = await openHost(scratchFolder())
  expect(await app.call('nameProgram', { owner, level: LEVEL.level })).toBe(name)
})

describe('a pupil who is stuck', () => {
  const INSTEAD = { kind: 'instead', used: 'if', needed: 'while' }
  it.each([
    ['5', WAITS_ONCE, INSTEAD],
    ['5@python', codeInPython(WAITS_ONCE), INSTEAD],
    ['5', 'moveRight()\nmoveRight()', { kind: 'no-idea' }],
    ['5', solution(5).replace('shootBall();', ''), { kind: 'miss', title: 'No shot' }],
    ['1', 'shootBall()', { kind: 'miss', title: 'Too far out' }],
    ['3', 'while (!inFront()) {}', { kind: 'limit' }],
    ['1', 'moveRight(', { kind: 'syntax' }],
    ['1', '// Later.', { kind: 'empty' }],
  ])(
    'on level %s has a mistake of a kind that others can share (%#)',
    async (page, code, mistake) => {
      const app = await openHost(scratchFolder())
      const { work } = await app.markHandIn(carried(handInOf('Ana', { [page]: code })))
      expect(Object.values(work)).toMatchObject([{ stars: 0, failure: { mistake } }])
    },
  )

  it('has each run and the furthest hint counted, and no run of a teacher’s', async () => {
    const app = await openHost(scratchFolder())
    await app.write('moveUp()')
    for (const more of [{}, {}, { watch: 0 }, { own: false }]) {
      await app.ask('runProgram', { ...LEVEL, code: 'moveUp()', own: true, ...more })
    }
    for (const hints of [1, 2, 0, 1]) await app.ask('countHints', { ...LEVEL, hints })
    const { work } = await app.markHandIn(await app.mine('handIn'))
    expect(work[LEVEL.level]).toMatchObject({ runs: 2, hints: 2, last: expect.any(String) })
  })
})

describe('what is kept of a pupil', () => {
  const pathsIn = ({ base64 }) =>
    Object.keys(JSON.parse(gunzipSync(Buffer.from(base64, 'base64'))).files)

  it('is their code and no more, in a hand-in and from an export', async () => {
    const folder = scratchFolder()
    const app = await openHost(folder)
    await app.write(BEST)
    await app.ask('startRun')
    await app.mine('savePreferences', { preferences: { textSize: 200 } })
    expect(pathsIn(await app.mine('handIn'))).toEqual(['code/striker.json'])

    const exported = await app.call('exportPlayer', { player: (await app.session()).profile })
    expect(pathsIn(exported)).toContain('preferences.json')
    await app.markHandIn(exported)
    const kept = join(folder, 'saves', 'class', 'files')
    const { files } = JSON.parse(readFileSync(join(kept, readdirSync(kept)[0])))
    expect(files.map(pathsIn)).toEqual([['code/striker.json']])
  })

  it('is all gone once the class is cleared, even from a file that is damaged', async () => {
    const folder = scratchFolder()
    const first = await openHost(folder)
    const { base64 } = carried(handInOf('Ana', { 1: BEST }))
    const [{ id }] = await first.call('addToClass', { files: [{ path: 'a', base64 }] })
    const comment = { level: LEVEL.level, text: 'Well done, Ana' }
    await first.call('addComment', { pupil: { from: 'files', id }, comment })
    await first.close()
    const kept = join(folder, 'saves', 'class')
    writeFileSync(join(kept, 'files', 'cut.json'), '{ "files": [{ "path": "Ana')

    const app = await openHost(folder)
    expect(await app.call('openClass')).toMatchObject({
      files: [{ id, outline: { name: 'Ana' } }],
      comments: [comment],
      problems: [expect.stringContaining('cut.json')],
    })
    await app.call('clearClass')
    const left = readdirSync(kept, { recursive: true }).filter((path) => path.includes('.'))
    expect(left.map((path) => readFileSync(join(kept, path))).join()).not.toContain('Ana')
  })
})

describe('a comment', () => {
  const comment = { level: LEVEL.level, text: 'Shoot at the end.' }

  it('reaches a player of this computer at once, and nobody else', async () => {
    const app = await openHost(scratchFolder())
    await app.call('addPlayer', { name: 'Ana' })
    const pupil = { from: 'computer', id: (await app.session()).profile }
    await app.call('addPlayer', { name: 'Ben' })
    await app.call('addComment', { pupil, comment })
    expect(await app.mine('comments')).toEqual([])
    await app.call('choosePlayer', { player: pupil.id })
    expect(await app.mine('comments')).toMatchObject([comment])
  })

  it('outlives a newer hand-in, and is not doubled or brought back by its file', async () => {
    const app = await openHost(scratchFolder())
    await app.call('addPlayer', { name: 'Ana' })
    const handIn = (saved) => ({
      path: 'a',
      base64: carried(handInOf('Ana', { 1: '' }, { saved })).base64,
    })
    const [{ id }] = await app.call('addToClass', { files: [handIn('2026-03-02T12:00:00Z')] })
    await app.call('addComment', { pupil: { from: 'files', id }, comment })
    await app.call('addToClass', { files: [handIn('2026-03-09T12:00:00Z')] })

    const { name, base64 } = await app.call('exportComments')
    await app.mine('importComments', { name, base64 })
    const [received] = await app.mine('comments')
    await app.mine('putCommentAway', { comment: received.id, done: true })
    await app.mine('importComments', { name, base64 })
    expect(await app.mine('comments')).toMatchObject([{ ...comment, done: true }])
  })
})

it('makes profiles from a class list, which can be added twice, and none from a bad one', async () => {
  const app = await openHost(scratchFolder())
  const add = (...names) => app.call('addClassList', { names })
  await expect(add('Ana', 'x'.repeat(41))).rejects.toThrow(/^"x+": .*40 characters/)
  expect(await add('Ana', 'Sam', 'Sam')).toEqual({ added: 3, known: [], numbered: ['Sam 2'] })
  expect(await add('ana', 'Ben', 'Sam', 'Sam')).toMatchObject({ added: 1 })
  expect((await app.session()).players.map(({ name }) => name)).toEqual([
    'Ana',
    'Ben',
    'Sam',
    'Sam 2',
  ])
})
