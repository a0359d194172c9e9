import fc from 'fast-check'
import { expect, it } from 'vitest'
import { classic, play } from '../../../tests/support/escape'
import { rules } from '../escape/rules'
import { applyEntry, trailOf } from './run'

const room = classic({ bugDamage: 0, monsterDamage: 0 })
const shown = ({ state, turns, events }) => ({ state, turns, events })

it('comes, after any mix of moves and undos, to the game of the moves that stand', () => {
  const steps = fc.array(fc.constantFrom('north', 'south', 'keep', 'undo'), {
    maxLength: 200,
    size: 'max',
  })
  fc.assert(
    fc.property(steps, fc.integer({ min: 1, max: 80 }), (steps, length) => {
      const standing = []
      let run = play(room, [])
      for (const step of steps) {
        run =
          applyEntry(rules, run, step === 'undo' ? { aid: step } : { action: step }).value ?? run
        if (step === 'undo') standing.pop()
        else standing.push(step)
      }
      expect(shown(run)).toEqual(shown(play(room, standing)))
      const trail = trailOf(rules, run, length)
      expect(trail).toHaveLength(Math.min(length, standing.length + 1))
      expect(shown(trail[0])).toEqual(
        shown(play(room, standing.slice(0, standing.length + 1 - trail.length))),
      )
    }),
    { numRuns: 100 },
  )
})
