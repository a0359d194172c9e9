import fc from 'fast-check'
import { expect, it } from 'vitest'
import { classic, mapped, play, positionsOf, walk } from '../../../../tests/support/escape'
import { bruteForce, bruteForceAfter, tinyGames } from '../../../../tests/support/escape-oracle'
import { outcome, start } from '../state'
import { view } from '../view'
import { describeAdvice } from '../words'
import { advise } from './advice'
import { Budget } from './budget'
import { turnsAhead } from './horizon'

it('looks as far as the torch, without end where there is no chance, and else far ahead', () => {
  const horizonIn = (room) => advise(start(room)).value.horizon
  expect(horizonIn({ ...classic(), torch: 9 })).toEqual({ kind: 'torch' })
  expect(horizonIn(mapped('P.E ... ...'))).toEqual({ kind: 'none' })
  expect(horizonIn(classic({ rows: 3, columns: 3 }))).toEqual({ kind: 'within', turns: 30 })
  expect(turnsAhead(classic({ rows: 7, columns: 7 }), new Budget()).value).toBe(18)
})

it('gives the same figure before and after wasted turns', () => {
  const [first, last] = ['nnnn', 'nnnnn'].map(
    (letters) => advise(play(classic(), walk(letters), 'fern').state).value,
  )
  expect(last.horizon).toEqual(first.horizon)
  expect(last.win).toBeCloseTo(first.win, 3)
})

it('agrees with brute force, at a horizon that no play can move', () => {
  let uncertain = 0
  fc.assert(
    fc.property(tinyGames, ({ room, moves, seed }) => {
      const { horizon } = advise(start(room)).value
      const positions = positionsOf(room, moves, seed)
      for (const state of positions.filter((state) => outcome(state) === 'playing')) {
        const advice = advise(state).value
        const turns = horizon.turns ?? 30
        expect(advice.horizon).toEqual(horizon)
        expect(advice.win).toBeCloseTo(bruteForce(state, turns), 10)
        expect(advice.best ? bruteForceAfter(state, advice.best, turns) : 0).toBeCloseTo(
          advice.win,
          10,
        )
        if (!room.torch) expect(advise({ ...state, turns: state.turns + 60 }).value).toEqual(advice)
        if (advice.win > 0 && advice.win < 0.999) uncertain++
      }
    }),
    { numRuns: 25 },
  )
  expect(uncertain).toBeGreaterThan(10)
})

it('gets out, and does not put that off for ever', () => {
  const room = classic({ rows: 3, columns: 4 })
  for (const seed of ['fern', 'moss']) {
    const moves = []
    while (play(room, moves, seed).status === 'playing' && moves.length < 25)
      moves.push(advise(play(room, moves, seed).state).value.best)
    expect(play(room, moves, seed).status).toBe('won')
  }
})

it('prefers the sooner of two sure wins', () => {
  const enemies = [{ kind: 'bug', at: [2, 2], damage: 0 }]
  const room = mapped('E.P ... ...', { torch: 30, enemies })
  expect(advise(start(room)).value).toMatchObject({ win: expect.closeTo(1, 12), best: 'west' })
})

it('names no move where none can win', () => {
  const { state } = play(mapped('P.E ... ...', { torch: 2 }), walk('s'))
  expect(advise(state).value).toMatchObject({ win: 0, best: null })
})

it('calls a bump into a locked door a wait', () => {
  const advice = { horizon: { kind: 'none' }, win: 1, best: 'east' }
  expect(describeAdvice(advice, view(start(mapped('PDE ... ...'))))).toBe(
    'to escape. Wait, by bumping east.',
  )
})
