import fc from 'fast-check'
import { expect, it } from 'vitest'
import { escapeRoom } from '../../../../tests/support/levels'
import { classic, mapped, positionsOf, walk } from '../../../../tests/support/escape'
import { bruteForce, bruteForceAfter, tinyGames } from '../../../../tests/support/escape-oracle'
import { describeReview, describeReviewedTurn, isMistake } from '../words'
import { review } from './review'

const reviewOf = (room, letters, seed) => review(positionsOf(room, walk(letters), seed)).value

it('blames the move that threw a sure win away, and no luck', () => {
  const { turns, costliest } = reviewOf(mapped('P..E .... ....', { torch: 4 }), 'enne')
  expect(costliest).toBe(2)
  expect(turns.map(({ before, chosen, after }) => [before, chosen, after].join())).toEqual([
    '1,1,1',
    '1,1,1',
    '1,0,0',
    '0,0,0',
  ])
  expect(turns[2]).toMatchObject({ played: 'north', best: 'east' })
})

it('blames the fatal step, and none of the safe waits before it', () => {
  const room = escapeRoom(2)
  const { turns } = reviewOf(room, 'nnnnnnnnnneee')
  expect(turns.filter(isMistake).map(({ number }) => number)).toEqual([13])
})

it('blames no safe wait in the classic room, and accounts for the whole way to the loss', () => {
  const { turns } = reviewOf(classic(), 'nnnnneeeessss', 'fern')
  expect(turns.slice(0, 5).filter(isMistake)).toEqual([])
  expect(turns.slice(1).map(({ before }) => before)).toEqual(
    turns.slice(0, -1).map(({ after }) => after),
  )
})

it('agrees with brute force, and blames only moves that would lose some chance with all the time in the world', () => {
  const blamed = { withChance: 0, without: 0 }
  fc.assert(
    fc.property(tinyGames, ({ room, moves, seed }) => {
      const states = positionsOf(room, moves, seed)
      const { horizon, turns } = review(states).value
      for (const [index, turn] of turns.entries()) {
        const [state, left] = [states[index], (horizon.turn ?? 40) - index]
        expect(turn.before).toBeCloseTo(bruteForce(state, left), 10)
        expect(turn.chosen).toBeCloseTo(bruteForceAfter(state, moves[index], left), 10)
        expect(turn.after).toBeCloseTo(bruteForce(states[index + 1], left - 1), 10)
        expect(bruteForceAfter(state, turn.best, left)).toBeCloseTo(turn.before, 10)
        if (!isMistake(turn)) continue
        expect(bruteForceAfter(state, moves[index], 120)).toBeLessThan(
          bruteForce(state, 120) - 1e-9,
        )
        blamed[turn.view.hasChance ? 'withChance' : 'without']++
      }
    }),
    { numRuns: 60 },
  )
  expect(Math.min(blamed.withChance, blamed.without)).toBeGreaterThan(3)
})

it('never tells of a change between two figures that read the same', () => {
  const chance = fc.integer({ min: 0, max: 1000 }).map((thousandths) => thousandths / 1000)
  const step = fc.integer({ min: 0, max: 12 }).map((thousandths) => thousandths / 1000)
  fc.assert(
    fc.property(chance, step, step, (before, cost, luck) => {
      const chosen = Math.max(before - cost, 0)
      const turn = {
        played: 'east',
        best: 'west',
        before,
        chosen,
        after: Math.max(chosen - luck, 0),
      }
      const figures = describeReviewedTurn(turn)
        .join(' ')
        .match(/[<>]?\d+%/g)
      expect(figures).toEqual([...new Set(figures)])
    }),
  )
})

it('says where it begins, in a game that is too long to review whole', () => {
  const found = reviewOf(mapped('P.E ... ...'), `${'n'.repeat(110)}ee`)
  expect(describeReview(found)).toEqual([
    'This review begins at turn 13.',
    'None of these moves was a clear mistake.',
  ])
})

it('reviews the end of a game whose odds are too large as a whole', () => {
  const room = { ...classic({ rows: 8, columns: 8, monsterDamage: 2 }), torch: 20 }
  const { turns } = reviewOf(room, 'n'.repeat(20), 'elm')
  expect([turns[0].number, turns.at(-1).number]).toEqual([11, 20])
})
