import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { STRIKER_LEVELS, strikerLevel } from '../../../tests/support/levels'
import { applyEntry, startRun } from '../kit/run'
import { validate } from '../../base/schemas'
import { kickOffsOf, pitchSchema } from './kick-offs'
import { levelFileSchema } from './level-file'
import { rules } from './rules'
import { describeView } from './words'

const pitch = (...map) => kickOffsOf(pitchSchema.parse({ map }))[0]
const runner = (row, column, heading, pace = 1) => ({ at: [row, column], heading, pace })
const open = (...defenders) => ({ ...pitch('...', 'P..G', '...'), defenders })

const play = (setup, ...actions) =>
  actions.reduce(
    (run, action) => applyEntry(rules, run, { action }).value,
    startRun(rules, setup, ''),
  )

function draw({ rows, columns, striker, defenders, goalRows }) {
  const map = Array.from({ length: rows }, () => Array(columns).fill('.'))
  for (const { at } of defenders) map[at[0]][at[1]] = 'D'
  map[striker[0]][striker[1]] = 'P'
  return map.map((row, index) => row.join('') + (goalRows.includes(index) ? 'G' : ''))
}

it.each([
  ['goal', 'P...G', 'shoot'],
  ['goal', '...PG', 'shoot'],
  ['short', 'P....G', 'shoot'],
  ['blocked', 'P..DG', 'shoot'],
  ['wide', 'P...G', 'south shoot'],
  ['tackled', 'PD..G', 'east'],
  ['out', 'P...G', 'west'],
  ['out', 'P...G', 'north'],
  ['out', '...PG', 'east'],
])('ends as %s from %s after %s', (result, row, actions) => {
  const run = play(pitch(row, '.'.repeat(row.length - 1)), ...actions.split(' '))
  expect(run.state.ending.result).toBe(result)
  expect(run.status).toBe(result === 'goal' ? 'won' : 'lost')
})

it('saves a penalty only where the goalkeeper is', () => {
  const results = ['left', 'middle', 'right'].map(
    (aim) => play({ kind: 'penalty', keeper: 'middle' }, aim).status,
  )
  expect(results).toEqual(['won', 'lost', 'won'])
})

describe('a running defender', () => {
  const rowsAfter = (setup, ...actions) =>
    play(setup, ...actions).state.field.defenders.map(({ at }) => at[0])
  const rowsOver = (setup, ticks) =>
    Array.from({ length: ticks }, (_, tick) => rowsAfter(setup, ...Array(tick + 1).fill('wait'))[0])

  it('turns at the edge and steps back in the same tick', () => {
    expect(rowsOver(open(runner(0, 2, 'south')), 5)).toEqual([1, 2, 1, 0, 1])
  })

  it('steps only on the multiples of its pace', () => {
    expect(rowsOver(open(runner(0, 2, 'south', 3)), 6)).toEqual([0, 0, 1, 1, 1, 2])
  })

  it('moves after the striker, and stays put between the striker and the edge', () => {
    const { field } = play(open(runner(0, 1, 'south')), 'east').state
    expect(draw(field)).toEqual(['.D.', '.P.G', '...'])
    expect(field.defenders[0].heading).toBe('north')
  })

  it('turns back from the striker', () => {
    const setup = { ...pitch('...', '...', 'P..G'), defenders: [runner(1, 1, 'south')] }
    expect(rowsAfter(setup, 'east')).toEqual([0])
  })

  it('turns back from another defender', () => {
    expect(rowsAfter(open(runner(1, 2, 'south'), runner(2, 2, 'north', 0)), 'wait')).toEqual([0, 2])
  })

  it('never shares a cell, whatever the striker does', () => {
    const moves = fc.array(fc.constantFrom('north', 'south', 'east', 'east', 'wait'), {
      maxLength: 20,
    })
    fc.assert(
      fc.property(fc.constantFrom(...strikerLevel(5).setups), moves, (setup, actions) => {
        let run = play(setup)
        for (const action of actions) {
          if (run.status !== 'playing') break
          run = applyEntry(rules, run, { action }).value
          expect(draw(run.state.field).join('').replace(/[.G]/g, '')).toHaveLength(4)
        }
      }),
    )
  })
})

it('marks the cells that a shot scores from', () => {
  const { scoringCells } = rules.view(play(strikerLevel(2).setups[0]).state)
  expect(scoringCells.toSorted()).toEqual([
    [2, 6],
    [2, 7],
  ])
})

it('keeps the kick-offs of the first five numbers', () => {
  expect(
    [1, 2, 3, 4, 5]
      .map(strikerLevel)
      .map(({ setups }) => new Set(setups.map((each) => JSON.stringify(each))).size),
  ).toEqual([1, 1, 3, 3, 512])
  expect(strikerLevel(3).setups.map((setup) => draw(setup)[2])).toEqual([
    'P..D....G',
    'P.....D....G',
    'P........D....G',
  ])
  for (const { hints } of STRIKER_LEVELS) expect(hints).toHaveLength(3)
})

it.each([
  [{}, 'either "pitches" or "keepers"'],
  [{ keepers: [] }, '1 to 4096 kick-offs'],
  [{ keepers: ['top'] }, 'A keeper stands'],
  [{ keepers: ['left'], palette: ['moveUp'] }, '"moveUp" is not a command'],
  [{ pitches: [{ map: ['P..G', '..'] }] }, 'Each row needs 3'],
  [{ pitches: [{ map: ['...G', '...'] }] }, 'exactly one "P"'],
  [{ pitches: [{ map: ['P..', '...'] }] }, 'needs a "G"'],
  [{ pitches: [{ map: ['P77G', '...'] }] }, 'Only one team-mate'],
  [{ pitches: [{ map: ['PK.G', '...'] }] }, 'just before a "G"'],
  [{ pitches: [{ map: ['P.KG', '..KG'] }] }, 'one "K" at most'],
  [{ keepers: ['left'], extraCommands: ['passTo'] }, 'no extra commands'],
  [{ keepers: ['left'], extraCommands: ['fly'] }, 'An extra command is one of'],
  [{ pitches: [{ map: ['PD.G', '...'], paces: [] }] }, 'each of the 1 defenders'],
  [
    { pitches: [{ map: [`P${'D'.repeat(13)}G`, '.'.repeat(14)], paces: Array(13).fill(1) }] },
    'over 4096',
  ],
  [
    {
      pitches: Array(500).fill({
        map: [`P${'D'.repeat(12)}G`, '.'.repeat(13)],
        paces: Array(12).fill(1),
      }),
    },
    '1 to 4096 kick-offs, not 2048000',
  ],
])('refuses the level %j', (level, message) => {
  const { error } = validate(levelFileSchema, { format: 1, game: 'striker', ...level })
  expect(error[0].message).toContain(message)
})

describe('the goalkeeper', () => {
  const goal = pitch('....', '...KG', 'P...G', '....G', '....')

  it('runs between the posts, and saves a shot in their row', () => {
    const waited = [0, 1, 2, 3, 4].map((ticks) => play(goal, ...Array(ticks).fill('wait'), 'shoot'))
    expect(waited.map(({ state }) => state.field.keeper.at[0])).toEqual([1, 2, 3, 2, 1])
    expect(waited.map(({ events }) => events.join())).toEqual([
      'goal',
      'saved',
      'goal',
      'saved',
      'goal',
    ])
  })
})

it('keeps the cells that a running goalkeeper covers as chances', () => {
  const view = rules.view(play(pitch('P.KG', '...G')).state)
  expect(new Set(view.scoringCells.map(([row]) => row))).toEqual(new Set([1]))
  expect(view.chanceCells).toHaveLength(6)
})

describe('a pass', () => {
  const team = pitch('....7.....', 'P....9....G', '..v.......', '..3.......')

  it('goes four columns to any row, takes a tick, and swaps the striker', () => {
    const { state, events } = play(team, { pass: 7 })
    expect(events).toEqual(['passed'])
    expect(state).toMatchObject({ tick: 1, field: { striker: [0, 4], shirt: 7 } })
    expect(state.field.mates.map(({ shirt }) => shirt)).toEqual([10, 3, 9])
  })

  it('is lost when it is too long, or its receiver is marked', () => {
    expect(play(team, { pass: 9 }).state.ending).toMatchObject({ result: 'underhit', ball: [1, 4] })
    expect(play(team, { pass: 3 }).state.ending).toMatchObject({
      result: 'intercepted',
      ball: [2, 2],
    })
    expect(play(team, 'wait', { pass: 3 }).events).toEqual(['passed'])
  })

  it('is refused when nobody wears the shirt', () => {
    expect(applyEntry(rules, play(team), { action: { pass: 5 } }).error).toBe('no-such-team-mate')
  })
})

it('starts a running defender on no cone or team-mate, and turns them back from both', () => {
  const setups = kickOffsOf(pitchSchema.parse({ map: ['.C.', 'PD.G', '...', '.7.'], paces: [1] }))
  expect(setups).toHaveLength(4)
  const rows = setups.flatMap((setup) =>
    [0, 1, 2].map(
      (ticks) => play(setup, ...Array(ticks).fill('wait')).state.field.defenders[0].at[0],
    ),
  )
  expect(new Set(rows)).toEqual(new Set([1, 2]))
})

it('describes all that is on the pitch', () => {
  expect(describeView(rules.view(play(pitch('C^7C', 'P..KG')).state))).toBe(
    'The striker, number 10, is at row 2, column 1. Team-mate 7 is marked at row 1, column 3. ' +
      'A defender is at row 1, column 2, running up. The goalkeeper is at row 2, column 4, running down. ' +
      'Cones in row 1: column 1, 4. The goal is past column 4, in row 2.',
  )
})
