import { describe, expect, it } from 'vitest'
import { classic } from '../../../tests/support/escape'
import { validate } from '../../base/schemas'
import { roomSchema } from './room'
import { classicRoom, presets, settingsSchema } from './settings'

const places = ({ player, exit, enemies }) =>
  [player, exit, ...enemies.map(({ at }) => at)].join(' ')

const problems = (settings) =>
  validate(settingsSchema, settings).error.map(({ path, message }) => `${path[0]}: ${message}`)

describe('cells left alone', () => {
  it('follow the size of the grid', () => {
    expect(places(classic())).toBe('0,0 4,4 4,4 2,2')
    expect(places(classic({ rows: 6, columns: 9 }))).toBe('0,0 5,8 5,8 3,4')
  })

  it('keep the monster on a chosen exit', () => {
    expect(places(classic({ exit: [0, 3] }))).toBe('0,0 0,3 0,3 2,2')
  })
})

it.each([
  [{ rows: 2 }, 'rows: Rows must be a whole number from 3 to 40.'],
  [{ columns: 41 }, 'columns: Columns must be a whole number from 3 to 40.'],
  [{ rows: 4.5 }, 'rows: Rows must be a whole number from 3 to 40.'],
  [{ health: '' }, 'health: Health must be a whole number from 1 to 100.'],
  [{ bugDamage: -1 }, 'bugDamage: Damage must be a whole number from 0 to 100.'],
  [{ monsterDamage: 101 }, 'monsterDamage: Damage must be a whole number from 0 to 100, or "all".'],
  [{ turnChance: 0.6 }, 'turnChance: The chance to turn must be from 0 to 1/2.'],
  [{ exit: [1] }, 'exit: A cell is a row and a column: two whole numbers, counted from 0.'],
  [
    { exit: [5, 0] },
    'exit: The exit at 5, 0 is outside the grid: rows run from 0 to 4 and columns from 0 to 4.',
  ],
  [{ exit: [0, 0] }, 'exit: The player cannot start on the exit.'],
  [{ playerStart: [4, 4] }, 'playerStart: The player cannot start on the exit.'],
  [{ playerStart: [2, 2] }, 'playerStart: The player cannot start on the bug.'],
  [{ monsterStart: [0, 0] }, 'monsterStart: The player cannot start on the monster.'],
  [{ colums: 5 }, 'colums: "colums" is not a known key here.'],
])('blames one setting for %j', (settings, problem) => {
  expect(problems(settings)).toEqual([problem])
})

it.each(presets)('makes a valid room of the preset $name', ({ settings }) => {
  expect(validate(roomSchema, classicRoom(settings)).ok).toBe(true)
})
