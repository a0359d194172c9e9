import { diceFor } from './dice'
import type { Refusal, Rules, Status } from './game'
import { itemAt } from '../../base/lists'
import { fail, ok, type Result } from '../../base/result'

/** One line of a run's record. */
export type Entry<Action = unknown> =
  { readonly action: Action } | { readonly aid: 'undo' | 'advice' } | { readonly end: 'quit' }

/** Where a setup, a seed and some entries have led. */
export interface Run<State = unknown, Event = unknown> {
  readonly seed: string
  readonly state: State
  readonly turns: number
  /** Actions and undos. Unlike `turns` it never goes back, so it names one moment of the run. */
  readonly steps: number
  readonly status: Status
  readonly aided: boolean
  /** What the last action caused. */
  readonly events: readonly Event[]
  readonly past?: Past<State, Event>
  /** The run before its last action, which makes an undo quick. The chain ends at a checkpoint. */
  readonly previous?: Run<State, Event>
}

/** The last action that stands, and those before it. */
interface Past<State, Event> {
  readonly action: unknown
  readonly earlier: Past<State, Event> | undefined
  /** Now and then, the run as it was before the action. Keeping each would make a long run heavy. */
  readonly checkpoint: Run<State, Event> | undefined
}

const CHECKPOINT_TURNS = 32

/** Refusals that no game has to explain. */
export const RUN_IS_OVER: Refusal = 'run-is-over'
const NOTHING_TO_UNDO: Refusal = 'nothing-to-undo'

export function startRun<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  setup: Setup,
  seed: string,
): Run<State, Event> {
  const state = rules.start(setup, diceFor(seed, 'start'))
  return { seed, state, turns: 0, steps: 0, status: rules.outcome(state), aided: false, events: [] }
}

/** Playing, resuming and replaying all go through here, so they cannot disagree. */
export function applyEntry<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  run: Run<State, Event>,
  entry: Entry<Action>,
): Result<Run<State, Event>, Refusal> {
  if (run.status !== 'playing') return fail(RUN_IS_OVER)
  if ('end' in entry) return ok({ ...run, status: entry.end, events: [] })
  const steps = run.steps + 1
  if ('aid' in entry) {
    if (entry.aid === 'advice') return ok({ ...run, aided: true })
    // The dice go by the turn's number, so there is no generator to rewind.
    return run.past
      ? ok({ ...(run.previous ?? itemAt(trailOf(rules, run, 2), 0)), steps, aided: true })
      : fail(NOTHING_TO_UNDO)
  }

  const { action } = entry
  const { seed, aided } = run
  const turns = run.turns + 1
  const step = rules.step(run.state, action, diceFor(seed, `turn ${turns}`))
  if (!step.ok) return step
  const { state, events } = step.value
  const checkpoint =
    run.turns % CHECKPOINT_TURNS === 0 ? { ...run, previous: undefined } : undefined
  return ok({
    seed,
    state,
    turns,
    steps,
    status: rules.outcome(state),
    aided,
    events,
    past: { action, earlier: run.past, checkpoint },
    previous: checkpoint ?? run,
  })
}

/** The run as it stood after each of its last turns, oldest first, leaving out what was undone. */
export function trailOf<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  run: Run<State, Event>,
  length = Infinity,
): Run<State, Event>[] {
  const actions: Action[] = []
  let from = run
  for (let { past } = run; past && run.turns - from.turns < length - 1; past = past.earlier) {
    actions.push(past.action as Action)
    from = past.checkpoint ?? from
  }
  const trail = [from]
  for (const action of actions.reverse()) {
    const next = applyEntry(rules, itemAt(trail, trail.length - 1), { action })
    if (next.ok) trail.push(next.value)
  }
  return trail.slice(-length)
}

/** Part of the trail, from the given turn on. Only that part is played again, however long the run. */
export function stretchOf<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  run: Run<State, Event>,
  from: number,
  count: number,
): Run<State, Event>[] {
  if (from > run.turns) return []
  let end = run
  for (let { past } = run; past; past = past.earlier) {
    if (past.checkpoint && past.checkpoint.turns < from + count) break
    end = past.checkpoint ?? end
  }
  return trailOf(rules, end, end.turns - from + 1).slice(0, count)
}
