import type { Trace, TraceStep } from '../../shared/programs'
import { Timeline } from '../common/timeline.svelte'

/** A step that calls no command, at normal speed. */
const THINKING_MS = 160
/** However much a program thinks between two turns, it is watched for no longer than this. */
const MOST_THINKING_MS = 2000
const MOST_BOT_THINKING_MS = 500

/** The timeline of one attempt of a program. */
export class Playback extends Timeline<TraceStep> {
  trace = $state.raw<Trace | null>(null)
  readonly #durations: Map<TraceStep, number>

  constructor(
    private readonly durationOf: (command: string) => number,
    private readonly isBot: boolean,
  ) {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Only a timer reads it.
    const durations = new Map<TraceStep, number>()
    super((step) => durations.get(step) ?? 0)
    this.#durations = durations
  }

  load(trace: Trace | null): void {
    this.trace = trace
    this.#pace(trace?.steps ?? [])
    this.begin(trace?.steps ?? [])
  }

  #pace(steps: readonly TraceStep[]): void {
    this.#durations.clear()
    const most = this.isBot ? MOST_BOT_THINKING_MS : MOST_THINKING_MS
    let thoughts: TraceStep[] = []
    for (const step of [...steps, undefined]) {
      // A bot's questions are part of its thinking, since their answers are not drawn.
      if (step && (this.isBot ? step.events.length === 0 : !step.call)) {
        thoughts.push(step)
        continue
      }
      const each = Math.min(THINKING_MS, most / thoughts.length)
      for (const thought of thoughts) this.#durations.set(thought, each)
      if (step?.call) this.#durations.set(step, this.durationOf(step.call.name))
      thoughts = []
    }
  }
}
