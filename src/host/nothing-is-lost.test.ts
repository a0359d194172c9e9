import '../../tests/support/use-faulty-disk'
import { disk } from '../../tests/support/faulty-disk'
import { expect, it, vi } from 'vitest'
import { diceFor } from '../games/kit/dice'
import { range } from '../base/lists'
import { Classroom } from '../../tests/support/model/classroom'

// Running a program is not what is tested. Here its length decides its stars.
vi.mock('./jobs/sandbox', () => ({
  Sandbox: class {
    start() {}
    check = async ({ code: { length } }) => ({
      stars: { wins: length > 30, idea: length > 60, par: length > 90 },
      trace: null,
    })
  },
}))

const SEEDS = Number(process.env.MODEL_SEEDS ?? 60)
const STEPS = 150
const LEVELS = ['striker/1', 'striker/2']
const FAILING_NAMES = [
  'data',
  'profiles',
  'profile.json',
  'code',
  'striker.json',
  'versions',
  'last-good',
  'runs',
  '.jsonl',
  'history.json',
  'settings',
]

/** What pupils do. Each takes the classroom, the dice, the player's profile and a number that is never repeated. */
const WORK = {
  async edit(room, dice, profile, count) {
    const where = { profile, game: 'striker', level: dice.pick(LEVELS) }
    const opened = await room.call('openLevel', where)
    if (!opened) return
    // Code that could not be read must never be shown as no code.
    if (!room.isShared) room.ledger.expectValue(profile, where.level, opened.code ?? '', '')

    const line = `// ${count} some words of a program ${count}\n`
    const present = opened.code ?? ''
    const { versions } = (await room.call('programVersions', where)) ?? { versions: [] }
    const [cause, code, base = present] = dice.pick([
      ['typing', present + line],
      ['typing', present + line],
      ['typing', line],
      ['typing', present.slice(0, present.lastIndexOf('//'))],
      ['reset', ''],
      ['open', line],
      ['example', line],
      ['restore', versions.at(-1)?.code ?? line],
      // A second window, which has not seen the latest code.
      ['typing', line, ''],
    ])
    room.ledger.allow(profile, where.level, code)
    if ((await room.call('saveDraft', { ...where, code, base, cause })) === undefined) return
    room.ledger.settle(profile, where.level, code)
    room.ledger.onceSaved(profile, ({ programs }) => programs.push([where.level, code]))
  },

  async runProgram(room, dice, profile) {
    const where = { profile, game: 'striker', level: dice.pick(LEVELS) }
    const code = (await room.call('openLevel', where))?.code
    const verdict = code && (await room.call('runProgram', { ...where, code, own: true }))
    if (!verdict) return
    const earned = Object.values(verdict.stars).filter(Boolean).length
    room.ledger.onceSaved(profile, ({ stars }) => {
      stars[where.level] = Math.max(stars[where.level] ?? 0, earned)
    })
  },

  async play(room, dice, profile) {
    const where = { profile, game: 'escape' }
    let run = await room.call('currentRun', where)
    if (run?.status !== 'playing' || dice.pick(range(6)) === 0)
      run = await room.call('startRun', { ...where, seed: 'moss' })
    const action = dice.pick(['north', 'east', 'south', 'west'])
    const next = run && (await room.call('act', { ...where, run: run.id, seen: run.steps, action }))
    if (!next) return
    room.ledger.onceSaved(profile, ({ turns }) => {
      turns[next.id] = Math.max(turns[next.id] ?? 0, next.turns)
    })
  },

  async giveUp(room, _, profile) {
    const where = { profile, game: 'escape' }
    const run = await room.call('currentRun', where)
    if (run) await room.call('quitRun', { ...where, run: run.id, seen: run.steps })
  },

  async carryOn(room, dice, profile) {
    const history = await room.call('history', { profile, from: 0, count: 200 })
    const left = history?.runs.filter(({ canCarryOn }) => canCarryOn) ?? []
    if (left.length > 0)
      await room.call('carryOn', { profile, game: 'escape', run: dice.pick(left).id })
  },

  async changeSettings(room, _, profile, count) {
    const health = 11 + (count % 90)
    room.ledger.allow(profile, 'health', health)
    const saved = await room.call('saveSettings', { profile, game: 'escape', values: { health } })
    const notices = (await room.call('session'))?.notices ?? []
    const isWarned = notices.some(({ id }) => /^unreadable .*settings/.test(id))
    if (saved && !isWarned) room.ledger.settle(profile, 'health', health)
  },
}

const PEOPLE = {
  async add(room, _, count) {
    if ((await room.call('addPlayer', { name: `Pupil ${count}` })) === undefined) return
    room.ledger.onceSaved((await room.call('session')).profile, () => {})
  },
  choose: (room, dice) => onAnyPlayer(room, dice, 'choosePlayer'),
  delete: (room, dice) => onAnyPlayer(room, dice, 'deletePlayer'),
  restore: (room, dice) => onAnyPlayer(room, dice, 'restorePlayer'),
  erase: (room, dice) => onAnyPlayer(room, dice, 'erasePlayer'),
}

async function onAnyPlayer(room, dice, name) {
  const players = (await room.call('session'))?.players ?? []
  if (players.length > 0) await room.call(name, { player: dice.pick(players).id })
}

const someOf = (folder, dice) => {
  const name = dice.pick(FAILING_NAMES)
  return (path) => path.startsWith(folder) && path.slice(folder.length - 4).includes(name)
}

const ACCIDENTS = {
  failReads: (room, dice) => (disk.unreadable = someOf(room.folder, dice)),
  failWrites: (room, dice) => (disk.unwritable = someOf(room.folder, dice)),
  failWritesAndRescue(room, dice) {
    const fails = someOf(room.folder, dice)
    disk.unwritable = (path) => fails(path) || path.startsWith(process.env.TURNSTONE_LOCAL_DIR)
  },
  failAllWrites: () => (disk.unwritable = () => true),
  moveFolder: (room) => room.moveFolder(),
  quit: (room) => room.restart('quit'),
  async kill(room, dice, count) {
    disk.writesUntilKill = dice.pick(range(14))
    await useTheApp(room, dice, count)
    await room.restart('kill')
  },
  async visit(room, dice, count) {
    if (!room.isAway) room.moveFolder()
    room.isShared = true
    await room.visitFromElsewhere(async () => {
      for (const step of range(6)) await useTheApp(room, dice, count * 1000 + step)
    })
  },
  mend(room) {
    disk.mend()
    if (room.isAway) room.moveFolder()
  },
}

async function useTheApp(room, dice, count) {
  vi.setSystemTime(Date.now() + 1000)
  const profile = (await room.call('session'))?.profile
  if (profile && dice.pick(range(8)) > 0) {
    const work = dice.pick(['edit', 'edit', 'edit', 'play', 'play', ...Object.keys(WORK)])
    await WORK[work](room, dice, profile, count)
  } else {
    await PEOPLE[dice.pick(['choose', 'choose', 'choose', ...Object.keys(PEOPLE)])](
      room,
      dice,
      count,
    )
  }
  await room.readStatus()
}

async function expectAllToBeFound({ app, ledger, isShared }, profile) {
  const { programs, stars, turns } = ledger.of(profile)
  const { deleted } = (await app.session()).players.find(({ id }) => id === profile)
  if (deleted) await app.call('restorePlayer', { player: profile })
  await app.call('choosePlayer', { player: profile })

  const course = (await app.mine('courses')).find(({ id }) => id === 'striker')
  for (const level of LEVELS) {
    const where = { game: 'striker', level }
    const code = (await app.ask('openLevel', where)).code ?? ''
    const { versions } = await app.ask('programVersions', where)
    const kept = [code, ...versions.map((version) => version.code)]
    const lost = programs.filter(
      ([at, shown]) => at === level && !kept.some((each) => each.startsWith(shown)),
    )
    expect(lost).toEqual([])
    ledger.expectValue(profile, level, code, '')
    expect(course.levels.find(({ id }) => id === level).stars).toBeGreaterThanOrEqual(
      stars[level] ?? 0,
    )
  }

  const { runs } = await app.mine('history', { from: 0, count: 200 })
  for (const [id, shown] of Object.entries(turns)) {
    const copies = runs.filter((run) => run.id.startsWith(id))
    const replays = await Promise.all(copies.map((run) => app.mine('watchRun', { run: run.id })))
    expect(Math.max(...replays.map((replay) => replay.turns)), id).toBeGreaterThanOrEqual(shown)
  }
  expect(runs.filter(({ status, canCarryOn }) => status === 'quit' && !canCarryOn)).toEqual([])
  expect(new Set(runs.map(({ id }) => id)).size).toBe(runs.length)
  // When two computers change one file of settings, the other version is kept only as a file.
  if (!isShared)
    ledger.expectValue(profile, 'health', (await app.ask('settings')).values.health, 10)
}

it.each(range(SEEDS))(
  'finds all that was shown as saved, after the accidents of seed %i',
  async (seed) => {
    const room = new Classroom()
    await room.launch()
    // A second computer excuses stale code, so most seeds have none.
    const accidents = ['mend', 'mend', 'kill', ...Object.keys(ACCIDENTS)].filter(
      (name) => name !== 'visit' || seed % 3 === 0,
    )
    for (const count of range(STEPS)) {
      const dice = diceFor(String(seed), `step ${count}`)
      if (dice.pick(range(5)) > 0) {
        await useTheApp(room, dice, count + 1)
      } else {
        if (dice.pick([true, false])) await room.wait()
        await ACCIDENTS[dice.pick(accidents)](room, dice, count + 1)
      }
    }

    await room.restart('kill')
    ACCIDENTS.mend(room)
    await room.restart('kill')
    const saved = [...room.ledger.players].filter(([, { isSaved }]) => isSaved)
    expect(saved.length).toBeGreaterThan(0)
    for (const [profile] of saved) await expectAllToBeFound(room, profile)
    expect(disk.overwritten).toEqual([])
  },
)
