import { z } from 'zod'
import type { Refusal, Rules, Step } from '../kit/game'
import { HEADINGS, isInside, neighbour, type Cell, type Heading } from '../kit/grid'
import { fail, ok, type Result } from '../kit/result'
import { cellSchema } from '../kit/schemas'
import { hasDefender, moveDefenders, scoringCells, shoot, type Pitch, type Shot } from './pitch'

/** As the kicker sees them. */
export const THIRDS = ['left', 'middle', 'right'] as const
export type Third = (typeof THIRDS)[number]

export interface Penalty {
  readonly kind: 'penalty'
  readonly keeper: Third
}

export type KickOff = Pitch | Penalty

const actionSchema = z.enum([...HEADINGS, 'wait', 'shoot', ...THIRDS])
export type Action = z.infer<typeof actionSchema>

export type Ending =
  | Shot
  | { readonly result: 'tackled' | 'out'; readonly into: Cell }
  | { readonly result: 'goal' | 'saved'; readonly aim: Third }

export interface State {
  readonly field: KickOff
  readonly tick: number
  readonly ending: Ending | null
}

export type Event = 'moved' | 'waited' | Ending['result']

export interface View extends State {
  readonly scoringCells: readonly Cell[]
}

const setupSchema: z.ZodType<KickOff> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('penalty'), keeper: z.enum(THIRDS) }),
  z.strictObject({
    kind: z.literal('pitch'),
    rows: z.int(),
    columns: z.int(),
    goalRows: z.array(z.int()),
    striker: cellSchema,
    defenders: z.array(
      z.strictObject({ at: cellSchema, pace: z.int(), heading: z.enum(['north', 'south']) }),
    ),
  }),
])

const isThird = (action: Action): action is Third => THIRDS.some((third) => third === action)

function step(state: State, action: Action): Result<Step<State, Event>, Refusal> {
  const { field } = state
  if (field.kind === 'penalty') {
    if (!isThird(action)) return fail('only-a-penalty')
    return ok(end(state, { result: action === field.keeper ? 'saved' : 'goal', aim: action }))
  }
  if (isThird(action)) return fail('not-a-penalty')
  if (action === 'shoot') return ok(end(state, shoot(field, field.striker)))
  return ok(action === 'wait' ? tick(state, field, 'waited') : move(state, field, action))
}

function move(state: State, pitch: Pitch, heading: Heading): Step<State, Event> {
  const into = neighbour(pitch.striker, heading)
  if (!isInside(pitch, into)) return end(state, { result: 'out', into })
  if (hasDefender(pitch, into)) return end(state, { result: 'tackled', into })
  return tick(state, { ...pitch, striker: into }, 'moved')
}

/** The striker has acted, and now the defenders move. */
function tick(state: State, pitch: Pitch, event: Event): Step<State, Event> {
  const next = state.tick + 1
  return { state: { field: moveDefenders(pitch, next), tick: next, ending: null }, events: [event] }
}

function end(state: State, ending: Ending): Step<State, Event> {
  return { state: { ...state, ending }, events: [ending.result] }
}

export const rules: Rules<KickOff, State, Action, Event, View> = {
  version: 1,
  setupSchema,
  actionSchema,
  start: (field) => ({ field, tick: 0, ending: null }),
  step,
  view: (state) => ({
    ...state,
    scoringCells: state.field.kind === 'pitch' ? scoringCells(state.field) : [],
  }),
  outcome({ ending }) {
    if (!ending) return 'playing'
    return ending.result === 'goal' ? 'won' : 'lost'
  },
}
