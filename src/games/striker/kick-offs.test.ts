import { expect, it } from 'vitest'
import { STRIKER_LEVELS } from '../../../tests/support/levels'
import { HEADINGS } from '../kit/grid'
import { rules } from './rules'

const runnersOf = ({ defenders, keeper }) => [...defenders, keeper].filter((each) => each?.pace)

/** Where a passer was left standing is no part of it, which keeps the search small. */
const positionOf = ({ field, tick }) => [
  field.striker,
  field.shirt,
  runnersOf(field).map(({ at, heading, pace }) => [at[0], heading, tick % pace]),
]

/** Searches for one list of actions that scores in all of the kick-offs. */
function canBeHardCoded(setups) {
  const passes = setups[0].mates.map(({ shirt }) => ({ pass: shirt }))
  const actions = ['shoot', 'wait', ...HEADINGS, ...passes]
  const reached = new Map([['start', setups.map((setup) => rules.start(setup))]])
  for (const states of reached.values()) {
    for (const action of actions) {
      const next = states.map((state) => rules.step(state, action).value?.state)
      if (next.every((state) => state?.ending?.result === 'goal')) return true
      if (next.some((state) => !state || state.ending)) continue
      const key = String(next.map(positionOf))
      if (!reached.has(key)) reached.set(key, next)
    }
  }
  return false
}

/** These teach a fixed list of moves, or have hundreds of kick-offs to search. */
const UNSEARCHED = /^striker\/(1|2|2a|3|4|4a|5)$/
const looking = STRIKER_LEVELS.filter(({ id, predict }) => !predict && !UNSEARCHED.test(id))

it.each(looking)('lets no program score in $id without asking', ({ setups }) => {
  // If no list wins the first few, none wins them all, and a few are far quicker to search.
  const defeating = setups.findIndex((_, last) => !canBeHardCoded(setups.slice(0, last + 1)))
  expect(defeating).toBeGreaterThan(0)
})
