import { isDeepStrictEqual } from 'node:util'
import { rules } from '../../../src/games/labyrinth/rules'
import { fightByHabit } from './adventurers'
import { adventureFor, begin, playOut } from './games'

const count = (tally, key) => (tally[key] = (tally[key] ?? 0) + 1)

/** Plays seeds from `first` on, and counts all that Adventure's balance is judged by. */
export function measure(script, heroClass, seeds, first = 0) {
  const seen = {
    won: 0,
    turns: 0,
    perks: 0,
    fightTurns: 0,
    departures: 0,
    skills: {},
    diedOn: {},
    killers: {},
  }
  for (let seed = first; seed < first + seeds; seed++) {
    const run = playOut(
      begin(heroClass, String(seed), adventureFor()),
      script,
      ({ view, action }) => {
        const { skill } =
          view.options.find((option) => isDeepStrictEqual(option.action, action)) ?? {}
        if (!skill) return
        seen.fightTurns++
        count(seen.skills, skill)
        // Only another skill counts as a departure, and not just another target.
        if (action.type !== fightByHabit(view).type || action.skill) seen.departures++
      },
    )
    if (run.status === 'won') {
      seen.won++
      seen.perks += run.state.perks.length
      seen.turns += run.state.turns
    } else {
      const { floor, killedBy } = rules.view(run.state)
      count(seen.diedOn, floor)
      count(seen.killers, killedBy.by)
    }
  }
  return seen
}
