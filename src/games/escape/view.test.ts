import fc from 'fast-check'
import { expect, it } from 'vitest'
import { classic, mapped, play, positionsOf, walk } from '../../../tests/support/escape'
import { tinyGames, waysOf } from '../../../tests/support/escape-oracle'
import { HEADINGS, neighbour, sameCell } from '../kit/grid'
import { start } from './state'
import { view } from './view'
import { describeEnd, describeLegend } from './words'

/** Holds all that a position shows against every way that a move can go, and the way that it went. */
function expectForetold(state, move, next) {
  const { danger, landings, enemies } = view(state)
  const ways = waysOf(state, move)
  expect(ways.map((way) => way.state)).toContainEqual(next)
  expect(next.player.at).toEqual(landings[move])

  const chances = {}
  for (const { chance, state } of ways) {
    for (const cell of new Set(state.enemies.map(({ at }) => at.join())))
      chances[cell] = (chances[cell] ?? 0) + chance
  }
  const marks = danger.map(({ at, chance }) => [at.join(), expect.closeTo(chance, 12)])
  expect(chances).toEqual(Object.fromEntries(marks))

  for (const [index, { at, facing, turnChance, beat, kind }] of enemies.entries()) {
    const end = next.enemies[index].at
    const isCertain = !turnChance || kind === 'hunter'
    if (isCertain && !sameCell(end, at)) expect(end).toEqual(neighbour(at, facing))
    if (kind === 'guard') expect(end).toEqual(beat[0])
  }
}

it('shows all that a turn can bring, with its exact chance', () => {
  const classicGames = fc.record({
    room: fc.constant(classic({ rows: 3, columns: 4, monsterDamage: 1 })),
    seed: fc.nat(999).map(String),
    moves: fc.array(fc.constantFrom(...HEADINGS), { minLength: 8 }),
  })
  fc.assert(
    fc.property(fc.oneof(tinyGames, classicGames), ({ room, moves, seed }) => {
      const states = positionsOf(room, moves, seed)
      states.slice(1).forEach((next, index) => expectForetold(states[index], moves[index], next))
    }),
  )
})

it.each([
  ['P..E', 'Out, and without a scratch.'],
  ['P^+E', 'Bruised, but out in one piece.'],
])('ends a walk along %s with "%s"', (row, sentence) => {
  const { state, events } = play(mapped(`${row} .... ....`), walk('eee'))
  expect(state.health).toBe(10)
  expect(describeEnd(view(state), events)).toBe(sentence)
})

it('gives each kind its line in the legend, even if another has the same words', () => {
  const enemies = ['monster', 'guard', 'guard'].map((kind) => ({ kind, at: [1, 1], route: 'EW' }))
  expect(describeLegend(view(start(mapped('P.E ... ...', { enemies }))))).toEqual([
    { kind: 'monster', text: 'Deadly. Follows a route.' },
    { kind: 'guard', text: 'Deadly. Follows a route.' },
  ])
})
