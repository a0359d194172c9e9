import type { Command, Course } from '../../games/kit/course'
import { fail, ok, type Result } from '../../games/kit/result'
import { applyEntry, startRun, type Run } from '../../games/kit/run'
import type { Call } from './referee'

/** A level's setups hold all that differs between its attempts. */
const SEED = 'attempt'

const MAX_VALUES_LENGTH = 2000
const TOO_MUCH = 'What is between these round brackets is too much for a command to take.'
const NOT_POSSIBLE = 'That cannot be done here.'

/** The game's side of one program on one setup. */
export class Attempt {
  readonly called: string[] = []
  /** What the last command caused. */
  events: readonly unknown[] = []
  /** Why the last command was turned down, which ends the attempt. */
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
    this.called.push(name)
    this.events = []
    const values = command.parameters > 0 ? readValues(json) : []
    const answer = values ? this.#answer(command, values) : fail(TOO_MUCH)
    if (!answer.ok) this.refusal = answer.error
    return answer.ok && this.#run.status === 'playing' ? answer.value : undefined
  }

  #answer(command: Command, values: readonly unknown[]): Result<string, string> {
    const { course } = this
    if (command.kind === 'question') {
      const answer = command.ask(this.#run.state, values)
      return answer.ok ? ok(JSON.stringify(answer.value)) : answer
    }
    const action = command.act(this.#run.state, values)
    if (!action.ok) return action
    const next = applyEntry(course.rules, this.#run, { action: action.value })
    if (!next.ok) {
      return fail(course.explainRefusal?.(this.view, action.value, next.error) ?? NOT_POSSIBLE)
    }
    this.#run = next.value
    this.events = next.value.events
    return ok('')
  }
}

/** A program can spoil the JSON that is made inside it, by giving lists a `toJSON`. */
function readValues(json: string): unknown[] | undefined {
  return json.startsWith('[') && json.length <= MAX_VALUES_LENGTH
    ? (JSON.parse(json) as unknown[])
    : undefined
}
