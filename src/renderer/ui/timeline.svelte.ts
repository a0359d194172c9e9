export const SPEEDS = [0.5, 1, 2, 4] as const

/** How long a piece takes to move at normal speed. */
const MOVE_MS = 280

/** A place among some steps, which can be played, paused and moved either way. */
export class Timeline<Step = unknown> {
  steps = $state.raw<readonly Step[]>([])
  index = $state(0)
  playing = $state(false)
  speed = $state<number>(1)
  /** The end has been shown, so the result is no longer a surprise. */
  revealed = $state(false)
  #timer: ReturnType<typeof setTimeout> | undefined

  /** `durationOf` gives milliseconds at normal speed. */
  constructor(private readonly durationOf: (step: Step) => number) {}

  get loaded(): boolean {
    return this.steps.length > 0
  }

  get last(): number {
    return Math.max(0, this.steps.length - 1)
  }

  get step(): Step | undefined {
    return this.steps[this.index]
  }

  get atEnd(): boolean {
    return this.index === this.last
  }

  get moveMs(): number {
    return MOVE_MS / this.speed
  }

  begin(steps: readonly Step[]): void {
    this.steps = steps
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
    if (this.loaded && this.atEnd) this.revealed = true
  }

  #advance(): void {
    this.#show(this.index + 1)
    const { step } = this
    this.playing = !this.atEnd
    if (!this.playing || step === undefined) return
    this.#timer = setTimeout(() => this.#advance(), this.durationOf(step) / this.speed)
  }
}
