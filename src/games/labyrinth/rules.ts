import type { Dice } from '../kit/dice'
import type { Refusal, RecordedRules, Step } from '../kit/game'
import { fail, ok, type Result } from '../../base/result'
import type { Event } from './events'
import { NEUTRAL_STANCE, newHero } from './hero'
import { layOut } from './layout'
import { LIMITS } from './limits'
import { perform } from './quest'
import { setupSchema, underNewestRules, type Setup } from './setup'
import { actionSchema, legalActions, outcome, type Action, type Opening, type State } from './state'
import { view, type View } from './view'

/** Floors share their seed, and must not share their rolls. */
const onFloor = (dice: Dice, { floor }: Setup): Dice => dice.fork(`floor ${floor}`)

function start(setup: Setup, dice: Dice): State {
  const rooms = layOut(setup, onFloor(dice, setup))
  const at = rooms.findIndex(({ kind }) => kind === 'start')
  const floor = {
    setup,
    rooms,
    at,
    cameFrom: at,
    stance: NEUTRAL_STANCE,
    tally: { slain: 0, dealt: 0, taken: 0 },
    lastHurt: null,
  }
  return setup.hero ? { ...floor, hero: setup.hero } : { ...floor, hero: null, name: null }
}

function step(state: State, action: Action, dice: Dice): Result<Step<State, Event>, Refusal> {
  if (!state.hero) return makeHero(state, action)
  const legal = legalActions(state).find((each) => isSame(each, action))
  return legal ? ok(perform(state, legal, onFloor(dice, state.setup))) : fail('not-possible-now')
}

/**
 * The name and the class are moves, so that one seed can be tried with each class. They are always
 * exactly two, since the dice go by the number of the turn.
 */
function makeHero(
  { name, ...floor }: Opening,
  action: Action,
): Result<Step<State, Event>, Refusal> {
  if (name === null && action.type === 'name')
    return ok({ state: { ...floor, name: action.name }, events: [] })
  if (name === null || action.type !== 'class') return fail('no-hero-yet')
  const hero = newHero(name, action.class, floor.setup.tables)
  return ok({ state: { ...floor, hero }, events: [{ type: 'set-out', name, class: hero.class }] })
}

function isSame(a: Action, b: Action): boolean {
  const detail = (action: Action) =>
    'item' in action ? action.item : 'heading' in action && action.heading
  return a.type === b.type && detail(a) === detail(b)
}

/** The hero keeps everything. A floor is a run of its own, so it is played by the newest rules. */
export function nextFloor({ setup, hero }: State): Setup {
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
