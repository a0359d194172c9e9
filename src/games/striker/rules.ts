import { isEqual } from 'es-toolkit'
import type { Refusal, Rules, Step } from '../kit/game'
import { isInside, neighbour, type Cell, type Heading } from '../kit/grid'
import { fail, ok, type Result } from '../../base/result'
import {
  chanceCells,
  losePass,
  markerOf,
  moveDefenders,
  obstacleAt,
  rearranged,
  receive,
  scoringCells,
  shoot,
} from './pitch'
import type { LostPass, Move, Obstacle, Pitch, Shot } from './pitch'

/** As the kicker sees them. */
export const THIRDS = ['left', 'middle', 'right'] as const
export type Third = (typeof THIRDS)[number]

export interface Penalty {
  readonly kind: 'penalty'
  readonly keeper: Third
}

export type KickOff = Pitch | Penalty

export type Action = Move | Third

export type Ending =
  | Shot
  | LostPass
  | { readonly result: 'tackled' | 'out' | 'tripped' | 'bumped'; readonly into: Cell }
  | { readonly result: 'goal' | 'saved'; readonly aim: Third }
  | { readonly result: 'mispredicted' }

export interface State {
  readonly field: KickOff
  readonly tick: number
  readonly ending: Ending | null
}

export type Event = 'moved' | 'waited' | 'passed' | Ending['result']

export interface View extends State {
  readonly scoringCells: readonly Cell[]
  /** Those, and the cells from which only someone running by is in the way. */
  readonly chanceCells: readonly Cell[]
  /** The team-mates who have a defender next to them. */
  readonly marked: readonly { readonly shirt: number; readonly by: Cell }[]
}

const isThird = (action: Action): action is Third => THIRDS.some((third) => third === action)

function step(state: State, action: Action): Result<Step<State, Event>, Refusal> {
  const { field } = state
  if (field.kind === 'penalty') {
    if (!isThird(action)) return fail('only-a-penalty')
    return ok(end(state, { result: action === field.keeper ? 'saved' : 'goal', aim: action }))
  }
  if (isThird(action)) return fail('not-a-penalty')
  if (field.script && !isEqual(action, field.script[state.tick])) {
    return ok(end(state, { result: 'mispredicted' }))
  }
  if (typeof action === 'object') return pass(state, field, action.pass)
  if (action === 'shoot') return ok(end(state, shoot(field, field.striker)))
  return ok(action === 'wait' ? tick(state, field, 'waited') : move(state, field, action))
}

const COLLISIONS = {
  defender: 'tackled',
  keeper: 'tackled',
  mate: 'bumped',
  cone: 'tripped',
} as const satisfies Record<Obstacle, Ending['result']>

function move(state: State, pitch: Pitch, heading: Heading): Step<State, Event> {
  const into = neighbour(pitch.striker, heading)
  if (!isInside(pitch, into)) return end(state, { result: 'out', into })
  const obstacle = obstacleAt(pitch, into)
  if (obstacle) return end(state, { result: COLLISIONS[obstacle], into })
  return tick(state, rearranged(pitch, into), 'moved')
}

function pass(state: State, pitch: Pitch, shirt: number): Result<Step<State, Event>, Refusal> {
  const to = pitch.mates.find((mate) => mate.shirt === shirt)
  if (!to) return fail('no-such-team-mate')
  const lost = losePass(pitch, to)
  return ok(lost ? end(state, lost) : tick(state, receive(pitch, to), 'passed'))
}

/** The striker has acted, and now the defenders move. */
function tick(state: State, pitch: Pitch, event: Event): Step<State, Event> {
  const next = state.tick + 1
  return { state: { field: moveDefenders(pitch, next), tick: next, ending: null }, events: [event] }
}

function end(state: State, ending: Ending): Step<State, Event> {
  return { state: { ...state, ending }, events: [ending.result] }
}

function view(state: State): View {
  const { field } = state
  if (field.kind === 'penalty') return { ...state, scoringCells: [], chanceCells: [], marked: [] }
  const marked = field.mates.flatMap((mate) => {
    const by = markerOf(field, mate)
    return by ? [{ shirt: mate.shirt, by }] : []
  })
  return { ...state, scoringCells: scoringCells(field), chanceCells: chanceCells(field), marked }
}

export const rules: Rules<KickOff, State, Action, Event, View> = {
  start: (field) => ({ field, tick: 0, ending: null }),
  step,
  view,
  outcome({ ending }) {
    if (!ending) return 'playing'
    return ending.result === 'goal' ? 'won' : 'lost'
  },
}
