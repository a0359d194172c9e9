import { diceFor } from './dice'
import type { Refusal, Rules, Status } from './game'
import { fail, ok, type Result } from './result'

/** One line of a run's record. */
export type Entry<Action = unknown> = { readonly action: Action } | { readonly end: 'quit' }

/** Where a setup, a seed and some entries have led. */
export interface Run<State = unknown, Event = unknown> {
  readonly seed: string
  readonly state: State
  readonly turns: number
  readonly status: Status
  /** What the last entry caused. */
  readonly events: readonly Event[]
}

/** The one refusal that no game has to explain. */
export const RUN_IS_OVER: Refusal = 'run-is-over'

export function startRun<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  setup: Setup,
  seed: string,
): Run<State, Event> {
  const state = rules.start(setup, diceFor(seed, 'start'))
  return { seed, state, turns: 0, status: rules.outcome(state), events: [] }
}

/** Playing, resuming and replaying all go through here, so they cannot disagree. */
export function applyEntry<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  run: Run<State, Event>,
  entry: Entry<Action>,
): Result<Run<State, Event>, Refusal> {
  if (run.status !== 'playing') return fail(RUN_IS_OVER)
  if ('end' in entry) return ok({ ...run, status: entry.end, events: [] })

  const turns = run.turns + 1
  const step = rules.step(run.state, entry.action, diceFor(run.seed, `turn ${turns}`))
  if (!step.ok) return step
  const { state, events } = step.value
  return ok({ seed: run.seed, state, turns, status: rules.outcome(state), events })
}
