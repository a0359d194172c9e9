import type { Trace, TraceStep } from '../../shared/programs'

export const SPEEDS = [0.5, 1, 2, 4] as const

/** A step that calls no command, at normal speed. */
const THINKING_MS = 160

/** A place in a trace, which can be played, paused and moved either way. */
export class Playback {
  trace = $state.raw<Trace | null>(null)
  index = $state(0)
  playing = $state(false)
  speed = $state<number>(1)
  /** The end has been shown, so the result is no longer a surprise. */
  revealed = $state(false)
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly durationOf: (command: string) => number) {}

  get last(): number {
    return (this.trace?.steps.length ?? 1) - 1
  }

  get step(): TraceStep | undefined {
    return this.trace?.steps[this.index]
  }

  get atEnd(): boolean {
    return this.index === this.last
  }

  load(trace: Trace | null): void {
    this.trace = trace
    this.revealed = false
    this.seek(0)
  }

  seek(index: number): void {
    this.pause()
    this.#show(index)
  }

  play(): void {
    this.pause()
    if (this.atEnd) this.#show(0)
    this.#advance()
  }

  pause(): void {
    clearTimeout(this.#timer)
    this.playing = false
  }

  #show(index: number): void {
    this.index = Math.max(0, Math.min(index, this.last))
    if (this.trace && this.atEnd) this.revealed = true
  }

  #advance(): void {
    this.#show(this.index + 1)
    this.playing = !this.atEnd
    if (!this.playing) return
    const command = this.step?.call?.name
    const duration = command ? this.durationOf(command) : THINKING_MS
    this.#timer = setTimeout(() => this.#advance(), duration / this.speed)
  }
}
