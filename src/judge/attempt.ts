import type { Command, Course } from '../games/kit/course'
import { diceFor } from '../games/kit/dice'
import { range } from '../base/lists'
import { fail, ok, type Result } from '../base/result'
import { applyEntry, startRun, type Run } from '../games/kit/run'
import type { GameChoice } from '../shared/programs'
import { CHANCE, type Call, type Reply, type Stop } from './limit-keeper'
import { NOT_POSSIBLE, TOO_MUCH } from './words'

/** With no seed chosen, a level's setups hold all that differs between its attempts. */
const SEED = 'attempt'
const FIRST_RANDOM = 20_260_101

const DIGITS = range(9).map((digit) => digit + 1)

const MAX_VALUES_LENGTH = 2000

/** An attempt that is over. */
export interface Played {
  readonly attempt: Attempt
  readonly stop: Stop
  /** A program that went past a limit has not won, even if it carried on and scored. */
  readonly won: boolean
  /** The share of a kick-off's usual time that it took. One that is played from memory takes none. */
  readonly work: number
}

/** The game's side of one program on one setup. */
export class Attempt {
  readonly called: string[] = []
  /** What the last command caused. */
  events: readonly unknown[] = []
  /** Why the last command was turned down, which ends the attempt. */
  refusal: string | undefined
  turns = 0
  #run: Run
  #view: unknown

  constructor(
    private readonly course: Course,
    private readonly setup: unknown,
    private readonly choice?: GameChoice,
  ) {
    this.#run = startRun(course.rules, setup, choice?.seed ?? SEED)
    const classes = course.bots?.classes ?? []
    const chosen = classes.find(({ id }) => id === choice?.class) ?? classes[0]
    for (const action of chosen?.opening ?? []) this.#act(action)
    this.turns = 0
  }

  /** The same game, from its start. */
  again(): Attempt {
    return new Attempt(this.course, this.setup, this.choice)
  }

  get won(): boolean {
    return this.#run.status === 'won'
  }

  get view(): unknown {
    return (this.#view ??= this.course.rules.view(this.#run.state))
  }

  perform({ name, values: json }: Call): Reply {
    if (name === CHANCE) return { json: this.#firstRandom() }
    const command = this.course.commands.find((each) => each.name === name)
    if (!command) return 'over'
    this.called.push(name)
    this.events = []
    const values = command.parameters > 0 ? readValues(json) : []
    const answer = values ? this.#answer(command, values) : fail(TOO_MUCH)
    if (!answer.ok) this.refusal = answer.error
    return answer.ok && this.#run.status === 'playing' ? answer.value : 'over'
  }

  /** Whether a command understands a value. Nothing is played. */
  takes(name: string, value: unknown): boolean {
    const command = this.course.commands.find((each) => each.name === name)
    if (!command?.parameters) return false
    const { state } = this.#run
    return (command.kind === 'question' ? command.ask(state, [value]) : command.act(state, [value]))
      .ok
  }

  #answer(command: Command, values: readonly unknown[]): Result<Reply, string> {
    if (command.kind === 'question') {
      const answer = command.ask(this.#run.state, values)
      return answer.ok ? ok({ json: JSON.stringify(answer.value) }) : answer
    }
    const action = command.act(this.#run.state, values)
    return action.ok ? this.#act(action.value) : action
  }

  #act(action: unknown): Result<Reply, string> {
    const { course } = this
    const next = applyEntry(course.rules, this.#run, { action })
    if (!next.ok) return fail(course.explainRefusal?.(this.view, action) ?? NOT_POSSIBLE)
    this.#run = next.value
    this.#view = undefined
    this.events = next.value.events
    this.turns++
    return ok('acted')
  }

  /** A bot's own dice, which tell nothing of the game's. */
  #firstRandom(): string {
    if (!this.choice) return `${FIRST_RANDOM}`
    const dice = diceFor(this.choice.seed, 'program')
    return DIGITS.map(() => dice.pick(DIGITS)).join('')
  }
}

function readValues(json: string): unknown[] | undefined {
  return json.length <= MAX_VALUES_LENGTH ? (JSON.parse(json) as unknown[]) : undefined
}
