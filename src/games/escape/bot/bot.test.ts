import { describe, expect, it } from 'vitest'
import { readRoom } from '../../../../tests/support/escape'
import { library } from '../../../host/library'
import { startRun } from '../../kit/run'
import { HEADINGS } from '../../kit/grid'
import { escape } from '..'
import { classicRoom, settingsSchema } from '../settings'
import { winChance } from '../solver/odds'
import { start } from '../state'
import { escapeBots } from '.'
import { bestRate } from './best-rate'
import { COMMANDS } from './commands'

const roomOf = (map, more = {}) =>
  readRoom({ format: 1, game: 'escape', title: 'Test', map, ...more })
const classic = (settings = {}) => classicRoom(settingsSchema.parse(settings))
const ask = (room, name, ...values) =>
  COMMANDS.find((command) => command.name === name).ask(start(room), values).value

const ROOM = roomOf(['#D.K', '^P..', '..+E'], {
  health: 5,
  torch: 9,
  enemies: [
    { kind: 'guard', at: [0, 2], route: 'SN' },
    { kind: 'bug', at: [2, 0], heading: 'E', turnChance: 0.5 },
  ],
})

describe('a bot’s questions', () => {
  it('look() keeps the shape that programs rely on', () => {
    expect(ask(ROOM, 'look')).toEqual({
      player: { row: 1, column: 1, heading: 'up' },
      exit: { row: 2, column: 3 },
      ...{ health: 5, maxHealth: 5, keys: 0, torch: 9 },
      enemies: [
        {
          ...{ kind: 'guard', row: 0, column: 2, heading: 'down', damage: 5, turnChance: 0 },
          patrol: [
            { row: 1, column: 2 },
            { row: 0, column: 2 },
          ],
          route: ['down', 'up'],
        },
        {
          kind: 'bug',
          row: 2,
          column: 0,
          heading: 'right',
          damage: 2,
          turnChance: 0.5,
          patrol: [],
          route: [],
        },
      ],
      ...{ crates: [], plates: [], gates: [] },
      ...{ rows: 3, columns: 4, spikeDamage: 2, potionHealing: 4 },
      tiles: [
        ['wall', 'door', 'floor', 'key'],
        ['spikes', 'floor', 'floor', 'floor'],
        ['floor', 'floor', 'potion', 'floor'],
      ],
      danger: [
        [0, 0, 0, 0],
        [0.125, 0, 1, 0],
        [0.25, 0.625, 0, 0],
      ],
    })
  })

  it.each([
    ['canMove', [false, true, true, true]],
    ['isSafe', [true, false, false, false]],
    ['exitIs', [false, true, true, false]],
    ['danger', [0, 1, 0.625, 0.125]],
  ])('%s() takes either kind of direction, in any case', (name, answers) => {
    expect(HEADINGS.map((way) => ask(ROOM, name, way))).toEqual(answers)
    expect(['Up', 'RIGHT', ' down ', 'left'].map((way) => ask(ROOM, name, way))).toEqual(answers)
  })

  it('counts spikes as unsafe, though no enemy is near', () => {
    expect(ask(roomOf(['P^.', '...', '..E']), 'isSafe', 'right')).toBe(false)
  })
})

it('gives bots the game’s own rooms', () => {
  for (const { id, setups } of library.codeLevels(escapeBots)) {
    const level = library.findLevel(escape, id)
    const { room } = startRun(escapeBots.rules, setups[0], 'moss').state
    expect(room).toEqual(level.setup(settingsSchema.parse({}), 'moss'))
  }
})

describe('the best possible rate', () => {
  it('names its horizon, and that a slower bot may beat it', () => {
    const room = classic({ rows: 3, columns: 3 })
    expect(bestRate(room).value).toEqual({
      win: winChance(room, 12).value,
      terms: expect.stringMatching(/within 12 turns.*may do better/),
    })
  })

  it('is the true bound where there is a torch, no chance or no way out', () => {
    const room = { ...classic(), torch: 8 }
    expect(bestRate(room).value).toEqual({
      win: expect.closeTo(0.880138275, 8),
      terms: expect.stringContaining('torch'),
    })
    expect(bestRate(roomOf(['P..', '...', '..E'])).value.win).toBe(1)
    expect(bestRate(roomOf(['P#.', '##.', '..E'])).value.win).toBe(0)
  })

  it('says so when the room is too large', () => {
    expect(bestRate(classic({ rows: 40, columns: 40 })).error).toContain('too large')
  })
})
