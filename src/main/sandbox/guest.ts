import type { Sight } from './guest-sight'

type Topic = 'command' | 'chance' | 'step' | 'glance' | 'print' | 'progress' | 'threw' | 'rejected'

/** The guest's only way out. No reply means that the attempt is over. */
type Tell = (topic: Topic, site: number, text: string, detail: string) => string | undefined

type Getters = readonly (readonly [name: string, read: () => unknown])[]

/**
 * Runs inside QuickJS, where it arrives as text, so it may use nothing from outside itself.
 * It sets up the program's world, and gives what runs the program with the hooks that `instrument` calls.
 */
export function guest(
  { show, cut }: Sight,
  tell: Tell,
  program: (hooks: object) => Promise<void>,
  commandList: string,
  stepsInATurn: number,
): () => unknown {
  // A program that forgets `let` can overwrite these.
  const { Error } = globalThis
  const { parse, stringify } = JSON
  let site = -1
  let steps = 0
  let turnEnds = stepsInATurn
  /** The loop that has been going round for longest, which is the one to blame for a runaway. */
  let suspect = { site, steps }
  const entered: number[] = []

  function send(topic: Topic, at: number, text = '', detail = ''): string {
    const reply = tell(topic, at, text, detail)
    // An exception could be caught. The host's interrupt, which ends this loop, cannot.
    while (reply === undefined);
    return reply
  }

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

  function step(at: number, getters?: Getters | false): void {
    site = at
    steps++
    if (getters && hooks.watching) hooks.watching = send('step', at, listVariables(getters)) === ''
    const isPowerOfTwo = (steps & (steps - 1)) === 0
    if (!isPowerOfTwo && steps !== turnEnds) return
    const blamed = suspect.steps * 4 > steps ? suspect.site : at
    send('progress', blamed, `${steps}`, steps === turnEnds ? 'overdue' : '')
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
    send(topic, site, name, message)
    return error
  }

  function print(...values: unknown[]): void {
    const parts = values.map((value) =>
      typeof value === 'string' ? value.slice(0, 500) : show(value, 3, 15),
    )
    send('print', site, cut(parts.join(' '), 2000))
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
      // No command heeds a third value, where `forEach(move)` passes the whole list.
      let json = values.length > 0 ? encode(values[0]) : ''
      if (values.length > 1) json += `,${encode(values[1])}`
      const answer = send('command', site, name, `[${json}]`)
      if (answer !== '') return parse(answer) as unknown
      turnEnds = steps + stepsInATurn
      hooks.watching = true
      return undefined
    })
  }

  // With no clock and no true chance, a program does the same whenever it gets the same answers.
  // Where its random numbers start is one of those answers.
  let random: number | undefined
  Math.random = () => {
    random = ((random ?? +send('chance', site)) * 48_271) % 2_147_483_647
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
    /** Whether the debugger wants to hear of steps. It may have had enough until the next turn. */
    watching: true,
    step,
    enter: (at: number) => (entered[(site = at)] = steps),
    round(at: number, getters?: Getters | false) {
      const lasted = steps - (entered[at] ?? 0)
      if (lasted > suspect.steps) suspect = { site: at, steps: lasted }
      step(at, getters)
    },
    at(at: number, command: unknown, getters?: Getters | false) {
      site = at
      if (getters) send('glance', at, listVariables(getters))
      return command
    },
    rejected: (error: unknown) => report('rejected', error),
  }
  return () => program(hooks).catch((error: unknown) => report('threw', error))
}
