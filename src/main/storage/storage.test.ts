import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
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
  await app.ask('saveSettings', { values: { rows: 8 } })
  await app.ask('startRun', { seed: 'moss' })
  await app.act('east', 'east', 'south', 'south')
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
  await saved.app.close()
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
  await app.close()
  const again = await openHost(folder)
  expect(await again.notices()).toEqual([])
  return (await again.ask('currentRun')).turns
}

describe('a damaged run', () => {
  it('loses only its torn last line, says so, and saves on cleanly', async () => {
    const reopened = await reopenedAfter('runFile', (text) => text.slice(0, -6))
    expect(await reopened.app.notices()).toEqual([
      expect.stringMatching(/up to turn 3.*line 5: .*cut short/),
    ])
    await reopened.app.act('west', 'west')
    expect(await turnsAfterRestart(reopened)).toBe(5)
  })

  it('is kept whole under another name when the damage is in the middle', async () => {
    const { app, file, changed } = await reopenedAfter('runFile', (text) =>
      text.replace('"south"', '\0\0'),
    )
    expect((await app.ask('currentRun')).turns).toBe(2)
    expect(setAside(file)).toEqual([changed])
  })

  it.each([0, 30])('is set aside when cut to %i bytes, and harms no other file', async (length) => {
    const { app, file, changed } = await reopenedAfter('runFile', (text) => text.slice(0, length))
    expect(await app.notices()).toEqual([expect.stringMatching(/cannot be opened.*It is kept as/)])
    expect(setAside(file)).toEqual([changed])
    expect((await app.ask('startRun')).view.rows).toBe(8)
  })

  it.each(Object.entries(ENCODINGS))(
    'is no damage at all when saved again as %s',
    async (_, encode) => {
      const reopened = await reopenedAfter('runFile', encode)
      expect(await reopened.app.notices()).toEqual([])
      await reopened.app.act('west')
      expect(await turnsAfterRestart(reopened)).toBe(5)
    },
  )
})

it('gives up all but the newest of a game’s unfinished runs', async () => {
  const { app, folder, runFile } = await inPlay()
  await app.close()
  fs.copyFileSync(runFile, join(dirname(runFile), '20000101-000000000-000000.jsonl'))
  const again = await openHost(folder)
  expect(
    (await again.mine('history', { from: 0, count: 9 })).runs.map(({ status }) => status),
  ).toEqual(['playing', 'quit'])
})

describe('damaged settings', () => {
  it('are set aside, and the last good copy takes over', async () => {
    const { app, file, changed } = await reopenedAfter('settingsFile', (text) => text.slice(0, 30))
    expect((await app.ask('settings')).values.rows).toBe(8)
    expect(await app.notices()).toEqual([
      expect.stringMatching(/escape\.json, line \d+.*last good copy/),
    ])
    await app.ask('saveSettings', { values: { rows: 9 } })
    expect(setAside(file)).toEqual([changed])
  })

  it('come back from the last good copy when the file has gone', async () => {
    const { app, folder, settingsFile } = await inPlay()
    await app.close()
    fs.rmSync(settingsFile)
    const again = await openHost(folder)
    expect((await again.ask('settings')).values.rows).toBe(8)
    expect(await again.notices()).toEqual([expect.stringMatching(/escape\.json was missing/)])
    expect(JSON.parse(read(settingsFile)).rows).toBe(8)
  })

  it('name the place of a wrong value', async () => {
    const { app } = await reopenedAfter('settingsFile', (text) => text.replace('8', '80'))
    await app.ask('settings')
    expect((await app.notices())[0]).toContain(
      'line 3, column 11: Rows must be a whole number from 3 to 40.',
    )
  })

  it.each(Object.entries(ENCODINGS))(
    'are no damage at all when edited and saved as %s',
    async (_, encode) => {
      const { app } = await reopenedAfter('settingsFile', (text) => encode(text.replace('8', '12')))
      expect((await app.ask('settings')).values.rows).toBe(12)
      expect(await app.notices()).toEqual([])
    },
  )
})

it.each(['runFile', 'settingsFile'])('leaves a newer %s alone, and says so', async (which) => {
  const { app, file, changed } = await reopenedAfter(which, (text) =>
    text.replace(/("format": ?)1/, '$12'),
  )
  await app.ask('saveSettings', { values: { rows: 9 } })
  expect((await app.ask('startRun')).view.rows).toBe(9)
  expect(await app.notices()).toEqual([
    expect.stringMatching(/newer Turnstone \(format 2\).*left as it is/),
  ])
  await app.close()
  expect(fs.readFileSync(file)).toEqual(changed)
  expect(setAside(file)).toEqual([])
})

it('writes the whole run again if its file has vanished', async () => {
  const saved = await inPlay()
  fs.rmSync(saved.runFile)
  await saved.app.act('west')
  expect(await turnsAfterRestart(saved)).toBe(5)
})

describe('a rename', () => {
  const refusal = (code) => Object.assign(new Error(code), { code })

  async function attemptsWhen(...failures) {
    let attempts = 0
    await retryRefusedRename(async () => {
      const failure = failures[attempts++]
      if (failure) throw failure
    })
    return attempts
  }

  it('is tried again when Windows refuses it', async () => {
    expect(await attemptsWhen(refusal('EPERM'), refusal('EBUSY'))).toBe(3)
  })

  it('is given up on a full disk, or when the refusals go on', async () => {
    await expect(attemptsWhen(refusal('ENOSPC'))).rejects.toThrow('ENOSPC')
    await expect(attemptsWhen(...Array(9).fill(refusal('EPERM')))).rejects.toThrow('EPERM')
  })
})
