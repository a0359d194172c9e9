import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { classic, mapped, play, walk } from '../../../../tests/support/escape'
import { ROOT } from '../../../../tests/support/folders'
import { HEADINGS } from '../../kit/grid'
import { trailOf } from '../../kit/run'
import { nextHeadings, rollsDice } from '../enemy-moves'
import { roomFileSchema } from '../room-file'
import { rules } from '../rules'
import { start } from '../state'
import { advise, horizonOf } from './advice'
import { winChance } from './odds'
import { review } from './review'
import { vet } from './vet'

it.each([
  [7, 0],
  [8, 0.880138275],
  [12, 0.970032641],
])('wins the classic room within %i turns with a chance of %f', (turns, chance) => {
  expect(Math.abs(winChance(classic(), turns).value - chance)).toBeLessThan(1e-9)
})

/** Every way that a real turn can go, found by loading the dice. */
function waysOf(state, action, picks = [], chance = 1) {
  const { enemies } = state.room
  if (picks.length === enemies.length) {
    // A hunter rolls nothing.
    const loaded = picks.filter((_, index) => enemies[index].kind !== 'hunter')
    return [
      {
        chance,
        state: rules.step(state, action, { sample: (ways) => ways[loaded.shift()].value }).value
          .state,
      },
    ]
  }
  const [enemy, piece] = [enemies[picks.length], state.enemies[picks.length]]
  const ways =
    enemy.kind === 'hunter' ? [{ chance: 1 }] : nextHeadings(enemy, piece.heading, state.turns)
  return ways.flatMap((way, index) => waysOf(state, action, [...picks, index], chance * way.chance))
}

function bruteForce(state, turns, known = new Map()) {
  if (rules.outcome(state) !== 'playing' || turns === 0)
    return Number(rules.outcome(state) === 'won')
  const key = JSON.stringify([
    state.turns,
    state.player.at,
    state.health,
    state.used,
    state.enemies,
  ])
  const worth = (action) =>
    waysOf(state, action).reduce(
      (sum, way) => sum + way.chance * bruteForce(way.state, turns - 1, known),
      0,
    )
  if (!known.has(key)) known.set(key, Math.max(...HEADINGS.map(worth)))
  return known.get(key)
}

it('agrees with brute force on tiny rooms of every tile and enemy', () => {
  const enemy = fc.record({
    at: fc.constantFrom([0, 2], [1, 1], [2, 2]),
    damage: fc.constantFrom(0, 1, 2, 'all'),
    habit: fc.constantFrom(
      { kind: 'bug' },
      { kind: 'monster', turnChance: 1 },
      { kind: 'bug', turnChance: 0.1, heading: 'W' },
      { kind: 'guard', route: 'WSE' },
      { kind: 'hunter' },
    ),
  })
  const tiles = fc.array(fc.constantFrom(...'...#KD^+'), { minLength: 5, maxLength: 5 })
  const uncertain = []
  fc.assert(
    fc.property(
      tiles,
      fc.array(enemy, { minLength: 1, maxLength: 2 }),
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 4, max: 5 }),
      ([a, b, c, d, e], enemies, health, most) => {
        const room = mapped(`P${a}. ${b}.${c} ${d}${e}E`, {
          health,
          enemies: enemies.map(({ habit, ...rest }) => ({ ...habit, ...rest })),
        })
        // Brute force over two sets of dice takes too long for a fifth turn.
        const turns = room.enemies.filter(rollsDice).length > 1 ? 4 : most
        const expected = bruteForce(start(room), turns)
        if (expected > 0 && expected < 0.999) uncertain.push(expected)
        expect(winChance(room, turns).value).toBeCloseTo(expected, 12)
      },
    ),
    { numRuns: 100 },
  )
  expect(uncertain.length).toBeGreaterThan(15)
})

it('says that a room is too large instead of guessing', () => {
  expect(winChance(classic({ rows: 40, columns: 40 }), 117).error).toContain(
    '12 million states a turn',
  )
  expect(winChance(classic(), 201).error).toBe('Exact odds look ahead 200 turns at most.')
})

describe('advice', () => {
  it('looks as far as the torch, else the shortest path and half as much again', () => {
    expect(horizonOf(start(classic())).value).toEqual({ deadline: 12, by: 'path' })
    expect(horizonOf(start(mapped('P.E ... ...', { torch: 30 }))).value).toEqual({
      deadline: 30,
      by: 'torch',
    })
  })

  it('measures afresh once the first horizon is out of reach', () => {
    const deadlineAfter = (letters) =>
      horizonOf(play(mapped('P...E ..... .....'), walk(letters)).state).value.deadline
    expect(['nn', 'nnn'].map(deadlineAfter)).toEqual([6, 9])
  })

  it('prefers the sooner of two sure wins', () => {
    expect(
      advise(
        start(
          mapped('..P ... E..', {
            torch: 30,
            enemies: [{ kind: 'guard', at: [1, 1], route: 'EW' }],
          }),
        ),
      ).value,
    ).toMatchObject({ win: 1, best: 'west' })
  })

  it('names no move where none can win', () => {
    expect(advise(play(mapped('P.E ... ...', { torch: 2 }), walk('s')).state).value).toMatchObject({
      win: 0,
      best: null,
    })
  })
})

describe('a review', () => {
  const reviewOf = (room, letters, seed) =>
    review(trailOf(rules, play(room, walk(letters), seed)).map(({ state }) => state)).value

  it('blames the move that threw a sure win away, and no luck', () => {
    const { turns, costliest } = reviewOf(mapped('P..E .... ....', { torch: 4 }), 'enne')
    expect(costliest).toBe(2)
    expect(turns.map(({ before, chosen, after }) => [before, chosen, after].join())).toEqual([
      '1,1,1',
      '1,1,1',
      '1,0,0',
      '0,0,0',
    ])
    expect(turns[2]).toMatchObject({ played: 'north', better: 'east' })
  })

  it('accounts for the whole way from the first chance to the loss, by moves and by luck', () => {
    const { turns } = reviewOf(classic(), 'eeeessss', 'elm')
    expect(turns[0].before).toBeCloseTo(0.970032641, 9)
    expect(turns.slice(1).map(({ before }) => before)).toEqual(
      turns.slice(0, -1).map(({ after }) => after),
    )
    expect(turns.every(({ before, chosen }) => chosen <= before)).toBe(true)
    expect(turns.at(-1)).toMatchObject({
      chosen: expect.toSatisfy((chance) => chance > 0),
      after: 0,
    })
  })
})

it.each([
  ['P#E .#. .#.', {}, 'walls shut the exit off'],
  ['PDE .#K .#.', {}, 'a door on the way has no key that can be reached'],
  ['P^E ### ###', { health: 2 }, 'the spikes on the way take all the health'],
  [
    'P.E ### ###',
    { enemies: [{ kind: 'guard', at: [0, 1], route: 'N' }] },
    'there is no way past the enemies',
  ],
  ['P.E ... ...', { torch: 1 }, 'the torch lasts 1 turn, and the shortest way out takes 2'],
])('says why %s cannot be won', (map, fields, reason) => {
  expect(vet(mapped(map, fields)).error).toBe(`This room cannot be won: ${reason}.`)
})

it('can win the manual’s example of every tile and enemy', () => {
  const manual = readFileSync(join(ROOT, 'docs', 'file-formats.md'), 'utf8')
  const example = JSON.parse(/## Escape rooms.*?```json(.*?)```/s.exec(manual)[1])
  expect(vet(roomFileSchema.parse(example)).value.par).toBeGreaterThan(9)
})
