import type { Trace, TraceStep } from '../../shared/programs'
import { Timeline } from '../common/timeline.svelte'

/** A step that calls no command, at normal speed. */
const THINKING_MS = 160

/** The timeline of one attempt of a program. */
export class Playback extends Timeline<TraceStep> {
  trace = $state.raw<Trace | null>(null)

  constructor(durationOf: (command: string) => number) {
    super(({ call }) => (call ? durationOf(call.name) : THINKING_MS))
  }

  load(trace: Trace | null): void {
    this.trace = trace
    this.begin(trace?.steps ?? [])
  }
}
