import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { classic, play } from '../../../tests/support/escape'
import { fixture } from '../../../tests/support/folders'
import { escape } from '../../games/escape'
import { HEADINGS } from '../../games/kit/grid'
import { newHeader, replayFile, replayRecord, toLine } from './run-record'

const record = (actions, seed = 'moss', changes = {}) =>
  toLine({
    ...newHeader(escape, { level: 'escape/classic', setup: classic(), seed }),
    ...changes,
  }) + actions.map((action) => toLine({ action })).join('')

it('replays to the very game that was recorded', () => {
  const actions = fc.array(fc.constantFrom(...HEADINGS, 'keep'), { maxLength: 60, size: 'max' })
  fc.assert(
    fc.property(actions, fc.string({ unit: 'binary' }), (moves, seed) => {
      const played = play(classic(), moves, seed.normalize())
      const { run, damage } = replayRecord(record(moves.slice(0, played.turns), seed)).value
      expect({ run, damage }).toEqual({ run: played, damage: null })
    }),
  )
})

it('keeps every whole line of a record that is cut at any byte', () => {
  const text = record(['east', 'east', 'south'])
  for (let length = text.indexOf('\n'); length <= text.length; length++) {
    const cut = text.slice(0, length)
    const { run, damage } = replayRecord(cut).value
    expect(run.turns).toBe(cut.match(/"action":"\w+"}/g)?.length ?? 0)
    expect(damage === null).toBe(/}\n?$/.test(cut))
  }
})

it.each([
  [['east', 'fly'], { line: 3, message: 'This is not a move in Escape.' }],
  [
    [...Array(4).fill('east'), ...Array(5).fill('south')],
    { line: 10, message: 'The game was already over before this line.' },
  ],
])('stops at the impossible line of %j', (actions, fault) => {
  expect(replayRecord(record(actions)).value.damage).toMatchObject(fault)
})

it.each([{ format: 2 }, { rules: 99 }, { game: 'chess' }])(
  'knows %j for a newer file',
  (changes) => {
    expect(replayRecord(record([], 'moss', changes)).error.kind).toBe('newer')
  },
)

it('asks for UTF-8 rather than play with a garbled seed', () => {
  const text = record(['east'], 'café')
  expect(replayFile(Buffer.from(text)).value.run.seed).toBe('café')
  expect(replayFile(Buffer.from(text, 'latin1')).error).toMatchObject({
    line: 1,
    message: expect.stringContaining('Save it as UTF-8'),
  })
})

it('undoes a turn without playing earlier turns again', () => {
  const setup = classic({ bugDamage: 0, monsterDamage: 0 })
  const undone = '{"action":"south"}\n{"aid":"undo"}\n'.repeat(100)
  const step = vi.spyOn(escape.rules, 'step')
  const { run } = replayRecord(record(Array(30).fill('north'), 'moss', { setup }) + undone).value
  expect([run.turns, step.mock.calls.length]).toEqual([30, 130])
  step.mockRestore()
})

it('refuses a setup that is past the limits', () => {
  const { error } = replayRecord(record([], 'moss', { setup: { ...classic(), rows: 1e6 } }))
  expect(error.message).toContain('Rows must be a whole number from 3 to 40.')
})

describe('an edited setup', () => {
  const golden = (name) => readFileSync(fixture('golden', `${name}.jsonl`), 'utf8').split('\n')

  /** Each copy of a value that has one number or list in it changed. */
  function* edits(value) {
    if (typeof value === 'number') yield* [0, 1, 1e6, 9e15]
    if (Array.isArray(value)) yield []
    if (typeof value !== 'object' || value === null) return
    for (const [key, part] of Object.entries(value))
      for (const edited of edits(part))
        yield Object.assign(structuredClone(value), { [key]: edited })
  }

  it('is refused when it leaves the rules nothing to deal', () => {
    const header = JSON.parse(golden('labyrinth-floor-4')[0])
    Object.assign(header.setup, { floor: 1, size: 7 })
    header.setup.tables.treasure = Array(2).fill({ item: 'rusty-sword', count: 1 })
    expect(replayRecord(toLine(header)).error).toMatchObject({
      kind: 'damaged',
      line: 1,
      message: expect.stringContaining('cannot be played'),
    })
  })

  it('is either refused or can be shown, whichever number is changed', () => {
    const [first, ...entries] = golden('labyrinth-floor-4')
    const header = JSON.parse(first)
    const outcomes = new Set()
    for (const setup of edits(header.setup)) {
      const { value, error } = replayRecord(
        toLine({ ...header, setup }) + entries.slice(0, 12).join('\n'),
      )
      outcomes.add(error?.kind ?? value.game.rules.view(value.run.state).stage)
    }
    expect([...outcomes].sort()).toEqual(['damaged', 'quest'])
  })
})
