import type { Tell, Topic } from '../../../judge/limit-keeper'
import type { Sight } from './guest-sight'

type Getters = readonly (readonly [name: string, read: () => unknown])[]

/** What a script from `instrument` gives, since it keeps its own count. */
interface Counted {
  readonly run: () => Promise<void>
  /** The statement that is running. */
  readonly site: () => number
  readonly steps: () => number
  /** Each step past this many calls the `step` hook. */
  readonly tellAfter: (steps: number) => void
}

/**
 * Runs inside QuickJS, where it arrives as text, so it may use nothing from outside itself.
 * It sets up the program's world, and gives what runs the program with the hooks that `instrument` calls.
 */
export function guest(
  { show, cut }: Sight,
  tell: Tell,
  script: (hooks: object, reached: Float64Array, entered: Float64Array) => Counted,
  commandList: string,
  reached: ArrayBuffer,
  entered: ArrayBuffer,
): () => unknown {
  // A program that forgets `let` can overwrite these.
  const { Error } = globalThis
  const { parse, stringify } = JSON
  /** Where the command that is beginning was called, if it was called by its own name. */
  let callSite: number | undefined
  /** Whether the debugger hears of each step. It may have had enough until the next turn. */
  let isWatched = true

  const send = (topic: Topic, at: number, text = '', detail = '') => tell(topic, at, text, detail)

  function listVariables(getters: Getters): string {
    let list = ''
    for (const [name, read] of getters) {
      try {
        list += `${name} ${cut(show(read()), 200).replaceAll('\n', ' ')}\n`
      } catch {
        // Its `let` has not been reached yet.
      }
    }
    return list
  }

  function tellAfter(count: number): void {
    isWatched = count === 0
    program.tellAfter(count)
  }

  function report(topic: Topic, error: unknown): unknown {
    let [name, message] = ['', 'something that cannot be shown']
    try {
      const isPlain = error instanceof Error && typeof error.message === 'string'
      message = cut(isPlain ? error.message : show(error), 200)
      name = isPlain ? cut(error.name, 200) : ''
    } catch {
      // An error that cannot be put into words must still be told.
    }
    send(topic, program.site(), name, message)
    return error
  }

  function print(...values: unknown[]): void {
    const parts = values.map((value) =>
      typeof value === 'string' ? value.slice(0, 500) : show(value, 3, 15),
    )
    send('print', program.site(), cut(parts.join(' '), 2000))
  }

  function encode(value: unknown): string {
    try {
      const json = stringify(value) as string | undefined
      return json ?? 'null'
    } catch {
      // The command then says that this is not what it takes.
      return stringify(show(value))
    }
  }

  for (const name of commandList.split(' ')) {
    Reflect.set(globalThis, name, (...values: unknown[]): unknown => {
      const site = callSite ?? program.site()
      callSite = undefined
      // No command heeds a third value, where `forEach(move)` passes the whole list.
      let json = values.length > 0 ? encode(values[0]) : ''
      if (values.length > 1) json += `,${encode(values[1])}`
      const answer = send('command', site, name, `[${json}]`)
      if (answer !== 'acted') return parse(answer) as unknown
      // The host counts a turn's steps from the first one that it hears of.
      tellAfter(0)
      return undefined
    })
  }

  // With no clock and no true chance, a program does the same whenever it gets the same answers.
  // Where its random numbers start is one of those answers.
  let random: number | undefined
  Math.random = () => {
    random = ((random ?? +send('chance', program.site())) * 48_271) % 2_147_483_647
    return random / 2_147_483_647
  }
  const RealDate = Date
  RealDate.now = () => 0
  const StoppedDate = new Proxy(RealDate, {
    apply: () => new RealDate(0).toUTCString(),
    construct: (date, values, kind): object =>
      Reflect.construct(date, values.length > 0 ? values : [0], kind) as object,
  })
  RealDate.prototype.constructor = StoppedDate

  const console: Record<string, (...values: unknown[]) => void> = {
    assert(holds, ...values) {
      if (!holds) print('Assertion failed', ...values)
    },
  }
  for (const name of 'log info warn error debug dir table trace group'.split(' '))
    console[name] = print
  for (const name of 'clear count groupEnd time timeEnd timeLog'.split(' '))
    console[name] = () => undefined
  Object.assign(globalThis, { Date: StoppedDate, console })

  const hooks = {
    step(site: number, getters: Getters = []) {
      tellAfter(+send('step', site, listVariables(getters), `${program.steps()}`))
    },
    // The site is noted last, since working out the values may run other lines.
    at:
      (site: number, command: (...values: unknown[]) => unknown, getters?: Getters) =>
      (...values: unknown[]) => {
        if (getters && !isWatched) send('glance', site, listVariables(getters))
        callSite = site
        return command(...values)
      },
    rejected: (error: unknown) => report('rejected', error),
  }
  const program = script(hooks, new Float64Array(reached), new Float64Array(entered))
  const { run } = program
  return () => run().catch((error: unknown) => report('threw', error))
}
