import { applyEntry, startRun } from '../../../src/games/kit/run'
import { diceFor } from '../../../src/games/kit/dice'
import { rules } from '../../../src/games/labyrinth/rules'
import { adventure, firstFloor, settingsSchema, tablesOf } from '../../../src/games/labyrinth/setup'

export const setupFor = (settings = {}) => firstFloor(settingsSchema.parse(settings))

export const adventureFor = (settings = {}) => adventure(settingsSchema.parse(settings))

const { enemies, items, moves } = tablesOf(setupFor())

/** The ids of all that Classic holds. */
export const IN_CLASSIC = {
  ENEMIES: Object.keys(enemies),
  ITEMS: Object.keys(items),
  MOVES: Object.keys(moves),
  ROOM_KINDS: ['start', 'combat', 'treasure', 'trap', 'healing', 'boss'],
}

export function act(run, action) {
  const next = applyEntry(rules, run, { action })
  if (!next.ok) throw new Error(`${JSON.stringify(action)} was refused: ${next.error}`)
  return next.value
}

/** A run in its first room. A setup for a deeper floor brings its own hero. */
export function begin(heroClass, seed, setup = setupFor()) {
  const run = startRun(rules, setup, seed)
  if (setup.hero) return run
  return act(act(run, { type: 'name', name: 'Hero' }), { type: 'class', class: heroClass })
}

/** Plays to the end. The strategy is given the player's view and dice of its own, and nothing else. */
export function playOut(run, strategy, watch = () => undefined) {
  const dice = diceFor(run.seed, 'strategy')
  while (run.status === 'playing') {
    if (run.turns > 5000) throw new Error(`Seed ${run.seed} does not end.`)
    const view = rules.view(run.state)
    const action = strategy(view, dice)
    const next = act(run, action)
    watch({ view, action, before: run, after: next })
    run = next
  }
  return run
}

export function winRate(strategy, heroClass, seeds, setup = setupFor()) {
  let won = 0
  for (let seed = 0; seed < seeds; seed++) {
    if (playOut(begin(heroClass, String(seed), setup), strategy).status === 'won') won++
  }
  return won / seeds
}

/** Plays until the view is as wanted, and gives the run and the actions that led to it. */
export function playUntil(run, strategy, isWanted) {
  const actions = []
  for (let view; !isWanted((view = rules.view(run.state)));) {
    if (run.status !== 'playing') throw new Error(`Seed ${run.seed} ended first.`)
    actions.push(strategy(view))
    run = act(run, actions.at(-1))
  }
  return { run, actions }
}
