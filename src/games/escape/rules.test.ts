import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { classic, draw, play, room } from '../../../tests/support/escape'
import { HEADINGS, isInside } from '../kit/grid'
import { applyEntry, RUN_IS_OVER } from '../kit/run'
import { nextPieces } from './enemy-moves'
import { rules } from './rules'

describe('a turn', () => {
  it('moves everyone one cell', () => {
    expect(draw(play(room('P . . B E', { bug: 'W' }), ['east']))).toBe('. P B . E')
  })

  it('treats keeping the heading as a move, not a wait', () => {
    expect(draw(play(room('P . . E'), ['east', 'keep']))).toBe('. . P E')
  })

  it('turns a player who faces a wall round on the spot', () => {
    const after = play(room('P . E'), ['west'])
    expect(after.state.player).toEqual({ at: [0, 0], heading: 'east' })
    expect(after.events).toEqual([{ type: 'player-bounced', heading: 'west' }])
  })

  it('starts everyone facing north, so keeping going at first is a bounce', () => {
    const { player, enemies } = rules.view(play(classic({ turnChance: 0 }), ['keep']).state)
    expect(player).toEqual({ at: [0, 0], heading: 'south' })
    expect(enemies.map(({ at }) => at)).toEqual([
      [3, 4],
      [1, 2],
    ])
  })

  it('bounces an enemy off a wall', () => {
    const after = play(room('P . B E', { bug: 'N' }), ['north'])
    expect(after.state.enemies).toEqual([{ at: [0, 2], heading: 'south' }])
  })

  it('lets the player and the bug swap cells unharmed', () => {
    const after = play(room('P B . E', { bug: 'W' }), ['east'])
    expect(draw(after)).toBe('B P . E')
    expect(after.state.health).toBe(10)
  })

  it('has the bug take 2 health each time, and live on', () => {
    const after = play(room('P . B . E', { bug: 'WE' }), ['east', 'east'])
    expect(draw(after)).toBe('. . PB . E')
    expect(after.state.health).toBe(6)
  })

  it('has the monster take all health, however much there is', () => {
    const after = play(room('P . M E', { monster: 'W', health: 100 }), ['east'])
    expect([after.state.health, after.status]).toEqual([0, 'lost'])
  })

  it('adds up the damage of enemies that share the cell', () => {
    const enemies = { monster: { route: 'W', damage: 5 }, bug: 'W' }
    expect(play(room('P . MB E', enemies), ['east']).state.health).toBe(3)
  })

  it('makes damage 0 harmless', () => {
    const after = play(room('P . M E', { monster: { route: 'W', damage: 0 } }), ['east'])
    expect([after.state.health, after.status]).toEqual([10, 'playing'])
  })

  it('stops health at 0, and reports only what was lost', () => {
    const after = play(room('P . B E', { bug: 'W', health: 1 }), ['east'])
    expect(after.state.health).toBe(0)
    expect(after.events).toContainEqual({ type: 'hit', enemy: 0, kind: 'bug', damage: 1 })
  })

  it('repeats a route', () => {
    const after = play(room('P . B . E', { bug: 'EW' }), ['north', 'north', 'north'])
    expect(draw(after)).toBe('P . . B E')
  })
})

describe('the end', () => {
  it('is a win on the exit, even when bitten there', () => {
    const after = play(room('P E B', { bug: 'W' }), ['east'])
    expect([after.state.health, after.status]).toEqual([8, 'won'])
  })

  it('is a loss with no health, even on the exit', () => {
    expect(play(room('P E M', { monster: 'W' }), ['east']).status).toBe('lost')
  })

  it('is final', () => {
    const won = play(room('P E .'), ['east'])
    expect(applyEntry(rules, won, { action: 'east' })).toEqual({ ok: false, error: RUN_IS_OVER })
  })
})

describe('chance', () => {
  const chances = (enemy) =>
    nextPieces(enemy, { at: [2, 2], heading: 'north' }, rules.start(classic())).map(
      ({ chance }) => chance,
    )
  const about = (values) => values.map((value) => expect.closeTo(value, 12))

  it('redraws from all four headings, the monster twice as often as the bug', () => {
    const [monster, bug] = classic().enemies
    expect(chances(bug)).toEqual(about([3 / 4, 1 / 12, 1 / 12, 1 / 12]))
    expect(chances(monster)).toEqual(about([1 / 2, 1 / 6, 1 / 6, 1 / 6]))
  })

  it('lets four right and four down win 0.718 ± 0.004 of 200,000 games', () => {
    const GAMES = 200_000
    const walk = [...Array(4).fill('east'), ...Array(4).fill('south')]
    const setup = classic()
    let won = 0
    for (let game = 0; game < GAMES; game++) {
      if (play(setup, walk, String(game)).status === 'won') won++
    }
    expect(Math.abs(won / GAMES - 0.718)).toBeLessThanOrEqual(0.004)
  })
})

describe('any game', () => {
  const side = fc.integer({ min: 3, max: 9 })
  const rooms = fc
    .record({
      rows: side,
      columns: side,
      health: fc.integer({ min: 1, max: 100 }),
      bugDamage: fc.nat(10),
      monsterDamage: fc.oneof(fc.constant('all'), fc.nat(10)),
      turnChance: fc.double({ min: 0, max: 0.5, noNaN: true }),
    })
    .map(classic)
  const actions = fc.array(fc.constantFrom(...HEADINGS, 'keep'), { maxLength: 60, size: 'max' })
  const seeds = fc.string({ unit: 'grapheme' })

  it('keeps pieces on the board, a step at a time, and never gives health back', () => {
    const pieces = ({ player, enemies }) => [player, ...enemies].map(({ at }) => at)
    fc.assert(
      fc.property(rooms, actions, seeds, (setup, moves, seed) => {
        let run = play(setup, [], seed)
        for (const action of moves) {
          if (run.status !== 'playing') break
          const before = run.state
          run = applyEntry(rules, run, { action }).value
          pieces(run.state).forEach((at, index) => {
            const was = pieces(before)[index]
            expect(isInside(setup, at)).toBe(true)
            expect(Math.abs(at[0] - was[0]) + Math.abs(at[1] - was[1])).toBeLessThanOrEqual(1)
          })
          expect(run.state.health).toBeGreaterThanOrEqual(0)
          expect(run.state.health).toBeLessThanOrEqual(before.health)
        }
      }),
    )
  })

  it('is the same for one seed, whatever was played in between', () => {
    fc.assert(
      fc.property(rooms, actions, seeds, (setup, moves, seed) => {
        const first = structuredClone(play(setup, moves, seed))
        play(setup, moves, `${seed}!`)
        expect(play(setup, moves, seed)).toEqual(first)
      }),
    )
  })

  it('differs from seed to seed', () => {
    const setup = classic({ rows: 20, columns: 20 })
    const endOf = (seed) => JSON.stringify(play(setup, Array(12).fill('north'), seed).state.enemies)
    expect(new Set(['a', 'b', 'A', 'a ', '', '1', '01'].map(endOf)).size).toBe(7)
  })
})
