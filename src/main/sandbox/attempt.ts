import type { Course } from '../../games/kit/course'
import { applyEntry, startRun, type Run } from '../../games/kit/run'
import type { Call } from './referee'

/** A level's setups hold all that differs between its attempts. */
const SEED = 'attempt'

/** The game's side of one program on one setup. */
export class Attempt {
  readonly called: string[] = []
  /** Why the rules turned down the last command, which ends the attempt. */
  refusal: string | undefined
  #run: Run

  constructor(
    private readonly course: Course,
    setup: unknown,
  ) {
    this.#run = startRun(course.rules, setup, SEED)
  }

  get won(): boolean {
    return this.#run.status === 'won'
  }

  get view(): unknown {
    return this.course.rules.view(this.#run.state)
  }

  /** A question's answer as JSON, empty text for an action, or `undefined` once it is all over. */
  perform({ name, values: json }: Call): string | undefined {
    const command = this.course.commands.find((each) => each.name === name)
    if (!command) return undefined
    const values = command.parameters > 0 ? [JSON.parse(json) as unknown].flat() : []
    this.called.push(name)
    if (command.kind === 'question') return JSON.stringify(command.ask(this.#run.state, values))

    const next = applyEntry(this.course.rules, this.#run, { action: command.act(values) })
    if (next.ok) this.#run = next.value
    else this.refusal = next.error
    return next.ok && this.#run.status === 'playing' ? '' : undefined
  }
}
