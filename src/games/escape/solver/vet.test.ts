import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { classic, crowded, mapped, readRoom } from '../../../../tests/support/escape'
import { bruteForce, tinyRooms } from '../../../../tests/support/escape-oracle'
import { ROOT } from '../../../../tests/support/folders'
import { start } from '../state'
import { vet, whyNoPar } from './vet'

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8')
const sample = (name) => readRoom(JSON.parse(read('tests', 'fixtures', 'rooms', name)))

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

it('sees that a monster with dice cannot leave an exit where it is boxed in', () => {
  expect(vet(sample('boxed-monster.json')).error).toContain('no way past the enemies')
})

it('agrees with brute force on which rooms can be won, and on their par', () => {
  const seen = new Set()
  fc.assert(
    fc.property(tinyRooms, (room) => {
      const within = (turns) => bruteForce(start(room), turns)
      const vetted = vet(room)
      const par = vetted.value?.par
      expect(vetted.ok).toBe(within(par ?? 20) > 0)
      expect(within(par ? par - 1 : 20)).toBeLessThan(0.9)
      if (par) expect(within(par)).toBeGreaterThanOrEqual(0.9)
      seen.add(vetted.ok ? typeof vetted.value.par : 'refused')
    }),
    { numRuns: 60 },
  )
  expect(seen.size).toBe(3)
})

it('says how long the odds are in a room that has no par for that reason', () => {
  expect(whyNoPar({ ...classic(), torch: 8 })).toBe(
    'Best play has a chance of 88% within 8 turns, and par needs 90%.',
  )
})

it('names the limit that keeps a room from its par', () => {
  expect(whyNoPar(classic({ rows: 40, columns: 40 }))).toMatch(
    /a way out.*12 million states a turn/,
  )
  expect(whyNoPar(crowded())).toMatch(/may have no way out.*2\.5 million steps of search/)
})

it('finds a par that needs many turns of waiting', () => {
  const enemies = [{ kind: 'monster', at: [0, 3], turnChance: 0.1 }]
  const room = mapped('P..E #### ####', { enemies })
  const { par } = vet(room).value
  expect(par).toBeGreaterThan(20)
  expect([par - 1, par].map((turns) => bruteForce(start(room), turns) >= 0.9)).toEqual([
    false,
    true,
  ])
})

it('checks a large room if its way out is plain, or if it fails even without its enemies', () => {
  expect(vet(sample('fifty-hunters.json')).value.par).toBe(78)
  expect(vet(crowded({ torch: 60 })).error).toContain('cannot be won')
})

it('can win the manual’s example of every tile and enemy', () => {
  const example = JSON.parse(
    /## Escape rooms.*?```json(.*?)```/s.exec(read('docs', 'file-formats.md'))[1],
  )
  expect(vet(readRoom(example)).value.par).toBeGreaterThan(9)
})
