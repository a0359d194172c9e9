import type { Dice } from '../kit/dice'
import type { Refusal, RecordedRules, Step } from '../kit/game'
import { itemAt } from '../../base/lists'
import { fail, ok, type Result } from '../../base/result'
import type { Event } from './events'
import { freshStance, newHero, type Hero } from './hero'
import { rowOf } from './ids'
import { layOut, onFloor } from './layout'
import { findLegal } from './legal-actions'
import { LIMITS } from './limits'
import { perform, startOf } from './quest'
import { setupSchema, tablesOf, underNewestRules, type Setup } from './setup'
import { actionSchema, outcome, type Action, type Opening, type Quest, type State } from './state'
import { view, type View } from './view'

function start(setup: Setup, dice: Dice): State {
  const floors = layOut(setup, dice)
  const first = itemAt(floors, 0)
  const at = startOf(first)
  const perkDeck = dice.fork('perks').shuffle(Object.keys(tablesOf(setup).perks))
  const labyrinth = { setup, ...first, below: floors.slice(1), at, cameFrom: at, perkDeck }
  return setup.hero ? setOut(labyrinth, setup.hero) : { ...labyrinth, hero: null, name: null }
}

function setOut(labyrinth: Omit<Opening, 'hero' | 'name'>, hero: Hero): Quest {
  const tables = tablesOf(labyrinth.setup)
  return {
    ...labyrinth,
    hero,
    stance: freshStance(hero.class, tables),
    perkDeck: labyrinth.perkDeck.filter(
      (id) => (rowOf(tables.perks, id).class ?? hero.class) === hero.class,
    ),
    perks: [],
    perksDue: 0,
    turns: 0,
    tally: { slain: 0, dealt: 0, taken: 0 },
    lastHurt: null,
    costliest: [],
  }
}

function step(state: State, action: Action, dice: Dice): Result<Step<State, Event>, Refusal> {
  if (!state.hero) return makeHero(state, action)
  const legal = findLegal(state, action)
  return legal
    ? ok(perform(state, legal, onFloor(dice, state.plan.number)))
    : fail('not-possible-now')
}

/**
 * The name and the class are moves, so that one seed can be tried with each class. They are always
 * exactly two, since the dice go by the number of the turn.
 */
function makeHero(
  { name, ...labyrinth }: Opening,
  action: Action,
): Result<Step<State, Event>, Refusal> {
  if (name === null && action.type === 'name')
    return ok({ state: { ...labyrinth, name: action.name }, events: [] })
  if (name === null || action.type !== 'class') return fail('no-hero-yet')
  const hero = newHero(name, action.class, tablesOf(labyrinth.setup))
  return ok({
    state: setOut(labyrinth, hero),
    events: [{ type: 'set-out', name, class: hero.class }],
  })
}

/** The hero of Classic keeps everything. A floor is a run of its own, so it is played by the newest rules. */
export function nextFloor({ setup, hero }: State): Setup {
  if (setup.adventure) throw new RangeError('Nothing lies below an Adventure.')
  const size = Math.min(LIMITS.size.max, setup.size + 1)
  return underNewestRules({ ...setup, floor: setup.floor + 1, size, hero })
}

export const rules: RecordedRules<Setup, State, Action, Event, View> = {
  version: 2,
  setupSchema,
  actionSchema,
  start,
  step,
  view,
  outcome,
}
