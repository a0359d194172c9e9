import type { Trace, TraceStep } from '../../shared/programs'
import type { CourseUi } from '../ui/course-ui'
import { Timeline } from '../ui/timeline.svelte'

/** A step that calls no command, at normal speed. */
const THINKING_MS = 160
/** However much a bot thinks between two turns, it is watched for about this long at most. */
const MOST_THINKING_MS = 500

/** The timeline of one attempt of a program. */
export class Playback extends Timeline<TraceStep> {
  trace = $state.raw<Trace | null>(null)

  constructor(ui: CourseUi) {
    super((step) => {
      // A bot's questions are part of its thinking, since their answers are not drawn.
      if (ui.bots && step.events.length === 0) {
        return Math.min(THINKING_MS, MOST_THINKING_MS / thoughtsAround(this.steps, this.index))
      }
      return step.call ? ui.durationOf(step.call.name) : THINKING_MS
    })
  }

  load(trace: Trace | null): void {
    this.trace = trace
    this.begin(trace?.steps ?? [])
  }
}

/** How many steps lie between the turn before this one and the turn after it. */
function thoughtsAround(steps: readonly TraceStep[], index: number): number {
  let [from, to] = [index, index]
  while (steps[from - 1]?.events.length === 0) from--
  while (steps[to + 1]?.events.length === 0) to++
  return to - from + 1
}
