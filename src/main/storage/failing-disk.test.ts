import { kill } from '../../../tests/support/use-faulty-disk'
import { disk } from '../../../tests/support/faulty-disk'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { inProfile, runFiles } from '../../../tests/support/folders'
import { openHost } from '../../../tests/support/host'
import { scratchFolder } from '../../../tests/support/scratch'

const LEVEL = { game: 'striker', level: 'striker/1' }
const read = (file) => fs.readFileSync(file, 'utf8')
const codeOf = async (app) => (await app.ask('openLevel', LEVEL)).code
const savingOf = async (app) => (await app.session()).saving
const ending = (end) => (path) => path.endsWith(end)
const under = (folder) => (path) => path.startsWith(folder)

/** Ana has a program, changed settings and a game at turn 2. */
async function withAna() {
  const folder = join(scratchFolder(), 'data')
  const app = await openHost(folder)
  await app.call('addPlayer', { name: 'Ana' })
  await app.write('first()')
  await app.ask('saveSettings', { values: { rows: 8 } })
  await app.ask('startRun', { seed: 'moss' })
  await app.act('east', 'east')
  return { folder, app, ana: { player: (await app.session()).profile } }
}

async function folderOfBen() {
  const folder = join(scratchFolder(), 'data')
  const app = await openHost(folder)
  await app.call('addPlayer', { name: 'Ben' })
  await app.close()
  return folder
}

/** Returns the function that brings it back. */
function moveAway(folder) {
  fs.renameSync(folder, `${folder}-away`)
  return () => fs.renameSync(`${folder}-away`, folder)
}

async function expectLaterWork(app) {
  expect(await codeOf(app)).toBe('first() later()')
  expect((await app.ask('currentRun')).turns).toBe(3)
  expect((await app.ask('settings')).values.rows).toBe(8)
}

async function workOn(app) {
  await app.write('first() later()')
  await app.act('south')
}

describe('what cannot be read', () => {
  it('is not an empty profile while the folder is away', async () => {
    const { folder, app, ana } = await withAna()
    await app.call('addPlayer', { name: 'Ben' })
    await app.close()
    const again = await openHost(folder)
    const bringBack = moveAway(folder)
    await expect(again.call('choosePlayer', ana)).rejects.toThrow('the data folder cannot be found')
    await expect(again.call('exportPlayer', ana)).rejects.toThrow('the data folder cannot be found')
    expect((await again.pupils())[0].problems[0]).toContain('cannot be found')
    bringBack()
    await again.call('choosePlayer', ana)
    expect(await codeOf(again)).toBe('first()')
  })

  it.each([
    ['its file', 'striker.json', () => {}],
    ['its last good copy', 'striker.json.last-good', fs.rmSync],
  ])('is not an empty notebook when that is %s', async (_, name, harm) => {
    const { folder, app } = await withAna()
    await app.close()
    harm(inProfile(folder, 'code', 'striker.json'))
    disk.unreadable = ending(name)
    const again = await openHost(folder)
    const striker = (await again.mine('courses')).find(({ id }) => id === 'striker')
    expect(striker.problem).toContain(`${name} cannot be read`)
    await expect(codeOf(again)).rejects.toThrow('cannot be read')
    const draft = { ...LEVEL, code: 'x', base: '', cause: 'typing' }
    await expect(again.ask('saveDraft', draft)).rejects.toThrow('cannot be read')
    disk.mend()
    expect(await codeOf(again)).toBe('first()')
  })

  it('keeps its settings, and those that were changed meanwhile', async () => {
    const { folder, app } = await withAna()
    await app.close()
    disk.unreadable = ending(join('settings', 'escape.json'))
    const again = await openHost(folder)
    await again.ask('saveSettings', { values: { health: 3 } })
    expect(await again.notices()).toEqual([expect.stringContaining('changes to it are not saved')])
    disk.mend()
    await again.retry()
    expect(await again.notices()).toEqual([])
    const saved = JSON.parse(read(inProfile(folder, 'settings', 'escape.json')))
    expect(saved).toMatchObject({ rows: 8, health: 3 })
  })

  it.each(['profiles', 'profile.json', 'runs', '.jsonl'])(
    'comes back by itself, and the pages hear of it: %s',
    async (name) => {
      const { folder, app, ana } = await withAna()
      await app.close()
      disk.unreadable = ending(name)
      const again = await openHost(folder)
      expect(await again.notices()).toEqual([expect.stringContaining('cannot be read')])
      expect((await again.session()).players.map(({ name }) => name)).not.toContain('Player')
      disk.mend()
      await vi.advanceTimersByTimeAsync(3000)
      const { session } = again.events.findLast(({ type }) => type === 'session')
      expect(session).toMatchObject({ notices: [], players: [{ name: 'Ana' }] })
      await again.call('choosePlayer', ana)
      expect((await again.ask('currentRun')).turns).toBe(2)
    },
  )

  it('is not written over, though it could be read when it was opened', async () => {
    const { folder, app } = await withAna()
    disk.unreadable = ending('striker.json')
    await workOn(app)
    expect([disk.overwritten, await savingOf(app)]).toEqual([[], 'rescued'])
    disk.mend()
    await app.retry()
    expect(read(inProfile(folder, 'code', 'striker.json'))).toContain('later()')
  })
})

describe('a folder that cannot be written', () => {
  it('is told of, and catches up by itself', async () => {
    const { folder, app } = await withAna()
    disk.unwritable = under(folder)
    await workOn(app)
    expect(await app.notices()).toEqual([expect.stringMatching(/cannot save.*the disk is full/)])
    disk.mend()
    await vi.advanceTimersByTimeAsync(3000)
    await vi.waitFor(async () => expect(await app.notices()).toEqual([]), 60_000)
    expect(read(runFiles(folder)[0]).match(/action/g)).toHaveLength(3)
    expect(fs.readdirSync(join(process.env.TURNSTONE_LOCAL_DIR, 'unsaved'))).toEqual([])
  })

  it.each([
    ['a kill', kill],
    ['a quit', (app) => app.close()],
  ])('loses nothing to %s, even if it still cannot be at the next launch', async (_, end) => {
    const { folder, app } = await withAna()
    disk.unwritable = under(folder)
    await workOn(app)
    await end(app)
    const second = await openHost(folder)
    await expectLaterWork(second)
    await end(second)
    disk.mend()
    const third = await openHost(folder)
    await expectLaterWork(third)
    expect(await third.notices()).toEqual([])
  })

  it('says that nothing is saved when this computer is full too, and so does quitting', async () => {
    const { app } = await withAna()
    disk.unwritable = () => true
    await workOn(app)
    expect(await savingOf(app)).toBe('unsaved')
    expect(await app.notices()).toEqual([expect.stringContaining('not saved anywhere')])
    expect((await app.close()).error).toContain('saved neither in')
  })

  it('replaces no code whose history cannot be saved', async () => {
    const { folder, app } = await withAna()
    disk.unwritable = (path) => path.includes('.versions-') || !path.startsWith(folder)
    await app.write('', { cause: 'reset' })
    await kill(app)
    expect(await codeOf(await openHost(folder))).toBe('first()')
  })

  it('does not bring back a notice that was dismissed', async () => {
    const { folder, app } = await withAna()
    disk.unwritable = under(folder)
    await workOn(app)
    await app.call('dismissNotice', { id: (await app.session()).notices[0].id })
    await app.retry()
    expect(await app.notices()).toEqual([])
  })
})

describe('a folder that goes away', () => {
  it('is told of, is not begun again, and gets the work when it is back', async () => {
    const { folder, app } = await withAna()
    const bringBack = moveAway(folder)
    await app.retry()
    expect(await app.notices()).toEqual([expect.stringContaining('cannot be found')])
    await workOn(app)
    await vi.advanceTimersByTimeAsync(10_000)
    expect(fs.existsSync(folder)).toBe(false)
    bringBack()
    await app.retry()
    expect(await app.notices()).toEqual([])
    await kill(app)
    await expectLaterWork(await openHost(folder))
  })

  it('for good takes nothing that the player had open', async () => {
    const { folder, app } = await withAna()
    fs.rmSync(folder, { recursive: true })
    await workOn(app)
    await kill(app)
    const again = await openHost(folder)
    await expectLaterWork(again)
    expect((await again.session()).players).toMatchObject([{ name: 'Ana' }])
    expect(await again.notices()).toEqual([expect.stringContaining('this is a new one')])
  })

  it.each([
    ['a new one that a launch has made', async () => {}, ['Ana']],
    ['another pupil’s', async (folder) => fs.renameSync(await folderOfBen(), folder), ['Ben']],
  ])('gets its work even after %s has stood in its place', async (_, standIn, names) => {
    const { folder, app } = await withAna()
    const bringBack = moveAway(folder)
    await workOn(app)
    await app.close()
    await standIn(folder)
    const meanwhile = await openHost(folder)
    expect((await meanwhile.session()).players.map(({ name }) => name)).toEqual(names)
    await meanwhile.close()
    fs.rmSync(folder, { recursive: true })
    bringBack()
    await expectLaterWork(await openHost(folder))
  })

  it('and comes back as an older backup keeps the later code', async () => {
    const { folder, app } = await withAna()
    fs.cpSync(folder, `${folder}-backup`, { recursive: true })
    vi.setSystemTime(Date.now() + 1000)
    await workOn(app)
    fs.rmSync(folder, { recursive: true })
    await app.close()
    fs.renameSync(`${folder}-backup`, folder)
    await expectLaterWork(await openHost(folder))
  })

  it('refuses to go back to a game, and leaves no notice of that behind', async () => {
    const { folder, app } = await withAna()
    const { id } = await app.ask('currentRun')
    await app.ask('startRun')
    const bringBack = moveAway(folder)
    await expect(app.ask('carryOn', { run: id })).rejects.toThrow('cannot be found')
    bringBack()
    await app.retry()
    expect(await app.notices()).toEqual([])
  })

  it('and is used by another computer meanwhile keeps the work of both', async () => {
    const { folder, app } = await withAna()
    const bringBack = moveAway(folder)
    await workOn(app)

    fs.rmSync(join(`${folder}-away`, 'saves', 'locks'), { recursive: true })
    vi.setSystemTime(Date.now() + 60_000)
    const other = await openHost(`${folder}-away`)
    await other.write('first() elsewhere()')
    await other.act('west', 'west')
    await other.close()
    bringBack()

    const theirs = [inProfile(folder, 'code', 'striker.json'), ...runFiles(folder)]
    const before = theirs.map(read)
    await app.act('keep')
    await app.write('second()', { level: 'striker/2' })
    expect(theirs.map(read)).toEqual(before)
    expect(await app.notices()).toEqual([expect.stringContaining('opened on another computer')])
    await app.close()

    const again = await openHost(folder)
    expect(await codeOf(again)).toBe('first() elsewhere()')
    expect((await again.ask('programVersions', LEVEL)).versions).toMatchObject([
      { code: 'first() later()', cause: 'other-computer' },
    ])
    expect((await again.ask('openLevel', { ...LEVEL, level: 'striker/2' })).code).toBe('second()')
    const { runs } = await again.mine('history', { from: 0, count: 9 })
    expect(runs).toMatchObject([
      { turns: 4, status: 'playing' },
      { turns: 4, canCarryOn: true },
    ])
  })
})

it('keeps what was put in a file behind its back', async () => {
  const { folder, app } = await withAna()
  const file = inProfile(folder, 'code', 'striker.json')
  fs.writeFileSync(file, read(file).replace('first()', 'synced()'))
  await workOn(app)
  expect(await codeOf(app)).toBe('first() later()')
  expect((await app.ask('programVersions', LEVEL)).versions[0].code).toBe('synced()')
})

it('takes keystrokes and turns while a write hangs, and says that code is saved only once it is', async () => {
  const { folder, app, ana } = await withAna()
  let resume
  disk.stall = new Promise((resolve) => (resume = resolve))
  const answered = vi.fn()
  const typed = ['first()', 'first()a', 'first()ab', 'first()abc']
  const saves = typed.slice(1).map((code, index) => {
    const draft = { profile: ana.player, ...LEVEL, code, base: typed[index], cause: 'typing' }
    return app.call('saveDraft', draft).then(answered)
  })
  expect((await app.act('south')).turns).toBe(3)
  expect(await codeOf(app)).toBe('first()abc')
  expect(answered).not.toHaveBeenCalled()
  resume()
  await Promise.all(saves)
  expect(read(inProfile(folder, 'code', 'striker.json'))).toContain('first()abc')
})

it('flushes a turn within a second', async () => {
  const { folder, app } = await withAna()
  await app.retry()
  disk.flushed = []
  await app.act('south')
  expect(disk.flushed).toEqual([])
  await vi.advanceTimersByTimeAsync(1000)
  // Any change is answered after the flush, since the disk does one thing at a time.
  await app.write('')
  expect(disk.flushed).toEqual(runFiles(folder))
})

describe('a kill at any moment', () => {
  /** Kills the call after each number of writes in turn, and checks the next launch. */
  async function killAtEachWrite(prepare, check) {
    for (let writes = 0, wasKilled = true; wasKilled; writes++) {
      const { folder, app, ana } = await withAna()
      const [name, input] = await prepare(app, ana)
      disk.writesUntilKill = writes
      await app.host.call(name, input)
      wasKilled = disk.killed
      await kill(app)
      const again = await openHost(folder)
      await again.retry()
      const profiles = fs.readdirSync(join(folder, 'saves', 'profiles'))
      expect(profiles.filter((name) => name.startsWith('.'))).toEqual([])
      await check(again, await again.call('deletedPlayers'))
      await again.close()
    }
  }

  it('of erasing leaves the profile whole and deleted, or gone', () =>
    killAtEachWrite(
      async (app, ana) => {
        await app.call('addPlayer', { name: 'Ben' })
        await app.call('deletePlayer', ana)
        vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000)
        return ['erasePlayer', ana]
      },
      async (app, deleted) => {
        expect((await app.pupils()).map(({ name }) => name)).toEqual(['Ben'])
        expect([[], [{ games: 1, programs: 1, stars: 0 }]]).toContainEqual(
          deleted.map(({ holds }) => holds),
        )
      },
    ))

  it('of importing leaves the whole profile or none of it', () =>
    killAtEachWrite(
      async (app, ana) => {
        const { name, base64 } = await app.call('exportPlayer', ana)
        return ['importPlayer', { name, base64, clash: 'keep-both' }]
      },
      async (app) => {
        const pupils = await app.pupils()
        expect(new Set(pupils.map(({ work }) => work['striker/1'].code))).toEqual(
          new Set(['first()']),
        )
      },
    ))

  it('of a reset leaves the program in the editor or in its history', () =>
    killAtEachWrite(
      (_, { player }) => [
        'saveDraft',
        { profile: player, ...LEVEL, code: '', base: 'first()', cause: 'reset' },
      ],
      async (app) => {
        const { versions } = await app.ask('programVersions', LEVEL)
        expect([await codeOf(app), ...versions.map(({ code }) => code)]).toContain('first()')
      },
    ))
})
