type Topic = 'command' | 'chance' | 'step' | 'print' | 'progress' | 'threw' | 'rejected'

/** The guest's only way out. No reply means that the attempt is over. */
type Tell = (topic: Topic, site: number, text: string, detail: string) => string | undefined

type Getters = readonly (readonly [name: string, read: () => unknown])[]

/**
 * Runs inside QuickJS, where it arrives as text, so it may use nothing from outside itself.
 * It sets up the program's world, and gives what runs the program with the hooks that `instrument` calls.
 */
export function guest(
  tell: Tell,
  program: (hooks: object) => Promise<void>,
  commandList: string,
  stepsInATurn: number,
): () => unknown {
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

  /** Calls no getter or `toString`, so that looking at a value cannot change the program. */
  function show(value: unknown, depth = 2, most = 10): string {
    if (typeof value === 'string') return stringify(value.slice(0, 200))
    if (typeof value === 'function') return 'function'
    if (typeof value !== 'object' || value === null) return String(value)
    if (value instanceof Error) return `${value.name}: ${value.message}`
    if (depth === 0) return '…'
    if (value instanceof Set || value instanceof Map) return show([...value], depth, most)
    const isList = Array.isArray(value)
    const keys = Object.keys(isList ? value.slice(0, most + 1) : value)
    const parts = keys.slice(0, most).map((key) => {
      const shown = show(Object.getOwnPropertyDescriptor(value, key)?.value, depth - 1, most)
      return isList ? shown : `${key}: ${shown}`
    })
    const inside = [...parts, ...(keys.length > most ? ['…'] : [])].join(', ')
    return isList ? `[${inside}]` : `{ ${inside} }`
  }

  function listVariables(getters: Getters): string {
    let list = ''
    for (const [name, read] of getters) {
      try {
        list += `${name} ${show(read()).slice(0, 200).replaceAll('\n', ' ')}\n`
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
    if (error instanceof Error) send(topic, site, error.name, error.message.slice(0, 200))
    else send(topic, site, '', show(error))
    return error
  }

  function print(...values: unknown[]): void {
    const parts = values.map((value) =>
      typeof value === 'string' ? value.slice(0, 500) : show(value, 3, 15),
    )
    send('print', site, parts.join(' ').slice(0, 2000))
  }

  for (const name of commandList.split(' ')) {
    Reflect.set(globalThis, name, (...values: unknown[]): unknown => {
      const answer = send('command', site, name, stringify(values))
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
  Object.assign(globalThis, {
    Date: StoppedDate,
    console: { log: print, info: print, warn: print, error: print, debug: print },
  })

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
    at(at: number, command: unknown) {
      site = at
      return command
    },
    rejected: (error: unknown) => report('rejected', error),
  }
  return () => program(hooks).catch((error: unknown) => report('threw', error))
}
