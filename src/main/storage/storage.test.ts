import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ENCODINGS } from '../../../tests/support/encodings'
import { inProfile, runFiles } from '../../../tests/support/folders'
import { openHost } from '../../../tests/support/host'
import { scratchFolder } from '../../../tests/support/scratch'
import { retryRefusedRename } from './atomic-write'

const read = (file) => fs.readFileSync(file, 'utf8')

/** A data folder with changed settings and a game at turn 4. */
async function inPlay() {
  const folder = scratchFolder()
  const app = await openHost(folder)
  app.ask('saveSettings', { values: { rows: 8 } })
  app.ask('startRun', { seed: 'moss' })
  app.act('east', 'east', 'south', 'south')
  return {
    folder,
    app,
    runFile: runFiles(folder)[0],
    settingsFile: inProfile(folder, 'settings', 'escape.json'),
  }
}

/** Closes the app, changes one of its files, and opens it again. */
async function reopenedAfter(which, change) {
  const saved = await inPlay()
  saved.app.close()
  const file = saved[which]
  const changed = Buffer.from(change(read(file)))
  fs.writeFileSync(file, changed)
  return { folder: saved.folder, file, changed, app: await openHost(saved.folder) }
}

function setAside(file) {
  const names = fs.readdirSync(dirname(file)).filter((name) => name.includes('.damaged-'))
  return names.map((name) => fs.readFileSync(join(dirname(file), name)))
}

async function turnsAfterRestart({ app, folder }) {
  app.close()
  const again = await openHost(folder)
  expect(again.notices()).toEqual([])
  return again.ask('currentRun').turns
}

describe('a damaged run', () => {
  it('loses only its torn last line, says so, and saves on cleanly', async () => {
    const reopened = await reopenedAfter('runFile', (text) => text.slice(0, -6))
    expect(reopened.app.notices()).toEqual([
      expect.stringMatching(/up to turn 3.*line 5: .*cut short/),
    ])
    reopened.app.act('west', 'west')
    expect(await turnsAfterRestart(reopened)).toBe(5)
  })

  it('is kept whole under another name when the damage is in the middle', async () => {
    const { app, file, changed } = await reopenedAfter('runFile', (text) =>
      text.replace('"south"', '\0\0'),
    )
    expect(app.ask('currentRun').turns).toBe(2)
    expect(setAside(file)).toEqual([changed])
  })

  it.each([0, 30])('is set aside when cut to %i bytes, and harms no other file', async (length) => {
    const { app, file, changed } = await reopenedAfter('runFile', (text) => text.slice(0, length))
    expect(app.notices()).toEqual([expect.stringMatching(/cannot be opened.*It is kept as/)])
    expect(setAside(file)).toEqual([changed])
    expect(app.ask('startRun').view.rows).toBe(8)
  })

  it.each(Object.entries(ENCODINGS))(
    'is no damage at all when saved again as %s',
    async (_, encode) => {
      const reopened = await reopenedAfter('runFile', encode)
      expect(reopened.app.notices()).toEqual([])
      reopened.app.act('west')
      expect(await turnsAfterRestart(reopened)).toBe(5)
    },
  )
})

it('gives up all but the newest of a game’s unfinished runs', async () => {
  const { app, folder, runFile } = await inPlay()
  app.close()
  fs.copyFileSync(runFile, join(dirname(runFile), '20000101-000000000-000000.jsonl'))
  const again = await openHost(folder)
  expect(again.mine('history', { from: 0, count: 9 }).runs.map(({ status }) => status)).toEqual([
    'playing',
    'quit',
  ])
})

it('stops saving, and says so, once another computer has taken the folder', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] })
  onTestFinished(() => vi.useRealTimers())
  const { app, folder, runFile } = await inPlay()
  const locks = join(folder, 'saves', 'locks')
  vi.runOnlyPendingTimers()
  expect(app.notices()).toEqual([])

  fs.rmSync(join(locks, fs.readdirSync(locks)[0]))
  vi.runOnlyPendingTimers()
  const saved = read(runFile)
  expect(app.act('west').turns).toBe(5)
  expect(app.notices()).toEqual([expect.stringContaining('opened on another computer')])
  expect(read(runFile)).toBe(saved)
  expect(fs.readdirSync(locks)).toEqual([])
})

describe('damaged settings', () => {
  it('are set aside, and the last good copy takes over', async () => {
    const { app, file, changed } = await reopenedAfter('settingsFile', (text) => text.slice(0, 30))
    expect(app.ask('settings').values.rows).toBe(8)
    expect(app.notices()).toEqual([expect.stringMatching(/escape\.json, line \d+.*last good copy/)])
    app.ask('saveSettings', { values: { rows: 9 } })
    expect(setAside(file)).toEqual([changed])
  })

  it('come back from the last good copy when the file has gone', async () => {
    const { app, folder, settingsFile } = await inPlay()
    app.close()
    fs.rmSync(settingsFile)
    const again = await openHost(folder)
    expect(again.ask('settings').values.rows).toBe(8)
    expect(again.notices()).toEqual([expect.stringMatching(/escape\.json was missing/)])
    expect(JSON.parse(read(settingsFile)).rows).toBe(8)
  })

  it('name the place of a wrong value', async () => {
    const { app } = await reopenedAfter('settingsFile', (text) => text.replace('8', '80'))
    app.ask('settings')
    expect(app.notices()[0]).toContain(
      'line 3, column 11: Rows must be a whole number from 3 to 40.',
    )
  })

  it.each(Object.entries(ENCODINGS))(
    'are no damage at all when edited and saved as %s',
    async (_, encode) => {
      const { app } = await reopenedAfter('settingsFile', (text) => encode(text.replace('8', '12')))
      expect(app.ask('settings').values.rows).toBe(12)
      expect(app.notices()).toEqual([])
    },
  )
})

it.each(['runFile', 'settingsFile'])('leaves a newer %s alone, and says so', async (which) => {
  const { app, file, changed } = await reopenedAfter(which, (text) =>
    text.replace(/("format": ?)1/, '$12'),
  )
  app.ask('saveSettings', { values: { rows: 9 } })
  expect(app.ask('startRun').view.rows).toBe(9)
  expect(app.notices()).toEqual([
    expect.stringMatching(/newer Turnstone \(format 2\).*left as it is/),
  ])
  app.close()
  expect(fs.readFileSync(file)).toEqual(changed)
  expect(setAside(file)).toEqual([])
})

describe('a failing write', () => {
  /** Permissions do not stop root, but a file in a folder's place stops everyone. */
  function block(folder) {
    fs.renameSync(folder, `${folder}-away`)
    fs.writeFileSync(folder, '')
    return () => {
      fs.rmSync(folder)
      fs.renameSync(`${folder}-away`, folder)
    }
  }

  it('is told, play goes on, and the next turn catches up', async () => {
    const saved = await inPlay()
    const unblock = block(dirname(saved.runFile))
    expect(saved.app.act('west', 'west').turns).toBe(6)
    expect(saved.app.events.at(-1).notices[0].message).toMatch(/cannot save.*a file stands where/)
    unblock()
    saved.app.act('north')
    expect(saved.app.notices()).toEqual([])
    expect(read(saved.runFile).match(/action/g)).toHaveLength(7)
  })

  it('catches up by itself when no further turn is played', async () => {
    const { app, settingsFile } = await inPlay()
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const unblock = block(dirname(settingsFile))
    app.ask('saveSettings', { values: { rows: 11 } })
    unblock()
    expect(JSON.parse(read(settingsFile)).rows).toBe(8)
    vi.advanceTimersByTime(3000)
    expect(JSON.parse(read(settingsFile)).rows).toBe(11)
    expect(app.notices()).toEqual([])
  })

  it('writes the whole run again if its file has vanished', async () => {
    const saved = await inPlay()
    fs.rmSync(saved.runFile)
    saved.app.act('west')
    expect(await turnsAfterRestart(saved)).toBe(5)
  })

  it('opens a folder that cannot be locked unsaved, with its saves readable', async () => {
    const { folder, app, runFile } = await inPlay()
    app.close()
    block(join(folder, 'saves', 'locks'))
    const before = read(runFile)
    const again = await openHost(folder)
    expect(again.notices()).toEqual([
      expect.stringContaining('You can play, but nothing is saved.'),
    ])
    expect(again.act('west').turns).toBe(5)
    again.close()
    expect(read(runFile)).toBe(before)
  })
})

describe('a rename', () => {
  const refusal = (code) => Object.assign(new Error(code), { code })

  function attemptsWhen(...failures) {
    let attempts = 0
    retryRefusedRename(() => {
      const failure = failures[attempts++]
      if (failure) throw failure
    })
    return attempts
  }

  it('is tried again when Windows refuses it', () => {
    expect(attemptsWhen(refusal('EPERM'), refusal('EBUSY'))).toBe(3)
  })

  it('is given up on a full disk, or when the refusals go on', () => {
    expect(() => attemptsWhen(refusal('ENOSPC'))).toThrow('ENOSPC')
    expect(() => attemptsWhen(...Array(9).fill(refusal('EPERM')))).toThrow('EPERM')
  })
})
