import { NO_SITE } from '../languages/javascript/engine/instrument'
import type { Footprints } from '../languages/javascript/engine/footprints'
import { BOT_LIMITS, LIMITS, type Allowance, type Limit } from './limits'

export interface Call {
  readonly name: string
  /** As JSON. */
  readonly values: string
  readonly site: number
}

/** The name of the call that asks where a program's random numbers start. */
export const CHANCE = 'Math.random'

/** Why a script stopped. `halted` is at the listener's wish. */
export type Stop = { readonly site: number } & (
  | { readonly why: 'finished' | 'halted' }
  | { readonly why: 'threw'; readonly name: string; readonly message: string }
  | { readonly why: 'limit'; readonly limit: Limit }
)

export interface Listener {
  /** The answer as JSON, empty text for none, or `undefined` to halt the script. */
  command(call: Call): string | undefined
  /** After `enough`, no more steps are heard until the next turn. */
  step?(site: number, variables: string): 'more' | 'enough' | 'halt'
  /** The variables at an action whose step was not heard. */
  glance?(variables: string): void
  print?(line: string): void
}

/** Hears all that one script says, holds it to the limits, and hears nothing once it has stopped. */
export class Referee {
  #stop: Stop | undefined
  /** An error in an async function, which matters only if the script then comes to nothing. */
  #lastRejection: Stop | undefined
  #lastCommandSite = NO_SITE
  #commands = 0
  #printed = 0
  #turns = 0
  /** The counts when this turn began. Only a bot's turns are counted apart. */
  #before = { commands: 0, steps: 0, work: 0 }
  #isNewTurn = false
  #workGiven = 0

  constructor(
    private readonly listener: Listener,
    private readonly allowance: Allowance,
    private readonly meter: { workLeft: number },
    private readonly footprints: Footprints,
  ) {
    this.#giveWork()
  }

  /** The work that the script has done so far. */
  get work(): number {
    return this.#before.work + this.#workGiven - Math.max(0, this.meter.workLeft)
  }

  exceed(limit: Limit, site = this.footprints.suspect(this.#before.steps)): void {
    const isGameOver = limit === 'time' && this.#workGiven < this.allowance.work
    this.#stop ??= { why: 'limit', limit: isGameOver ? 'timeInAGame' : limit, site }
  }

  /** Why the script stopped, once it has. */
  finish(): Stop {
    const site = this.#commands > 0 ? this.#lastCommandSite : this.footprints.latest()
    return this.#stop ?? this.#lastRejection ?? { why: 'finished', site }
  }

  /** The other end of `Tell` in guest.ts. With no reply, the script must stop. */
  hear(topic: string, site: number, text: string, detail: string): string | undefined {
    const reply = this.#answer(topic, site, text, detail)
    if (reply === undefined) this.#stop ??= { why: 'halted', site }
    return this.#stop ? undefined : reply
  }

  #answer(topic: string, site: number, text: string, detail: string): string | undefined {
    const { listener } = this
    switch (topic) {
      case 'command':
        return this.#command({ name: text, values: detail, site })
      case 'chance':
        return listener.command({ name: CHANCE, values: '[]', site })
      case 'step':
        return this.#step(site, text, Number(detail))
      case 'glance':
        listener.glance?.(text)
        break
      case 'print':
        if (++this.#printed > LIMITS.printedLines) this.exceed('output')
        listener.print?.(text)
        break
      case 'rejected':
        this.#lastRejection = errorStop(site, text, detail)
        break
      case 'threw':
        this.#stop = errorStop(site, text, detail)
    }
    return ''
  }

  /** The reply is the count of steps past which the script must speak again. */
  #step(site: number, variables: string, steps: number): string | undefined {
    if (this.#isNewTurn) this.#before.steps = steps - 1
    this.#isNewTurn = false
    const most = this.#before.steps + this.allowance.steps
    // The end of the program is heard as a step, but is none.
    if (steps > most && site !== NO_SITE) this.exceed('steps')
    const wish = this.listener.step?.(site, variables) ?? 'enough'
    return { more: '0', enough: `${most}`, halt: undefined }[wish]
  }

  #command(call: Call): string | undefined {
    const { isBot } = this.allowance
    this.#lastCommandSite = call.site
    const inThisTurn = ++this.#commands - this.#before.commands
    if (this.#commands > (isBot ? BOT_LIMITS : LIMITS).commands)
      this.exceed(isBot ? 'commandsInAGame' : 'commands')
    if (isBot && inThisTurn > BOT_LIMITS.questionsInATurn + 1) this.exceed('questions')
    if (this.#stop) return undefined
    const answer = this.listener.command(call)
    if (isBot && answer === '') this.#beginTurn(call)
    return answer
  }

  #beginTurn({ site }: Call): void {
    if (++this.#turns === BOT_LIMITS.turns) this.exceed('turns', site)
    this.#before = { ...this.#before, commands: this.#commands, work: this.work }
    this.#isNewTurn = true
    this.#giveWork()
  }

  #giveWork(): void {
    const { work } = this.allowance
    const leftInTheGame = work * BOT_LIMITS.turnsOfTime - this.#before.work
    this.meter.workLeft = this.#workGiven = Math.min(work, leftInTheGame)
  }
}

function errorStop(site: number, name: string, message: string): Stop {
  // QuickJS never gives its own errors the plain name.
  const limit = name === 'Error' ? undefined : limitOf(message)
  return limit ? { why: 'limit', limit, site } : { why: 'threw', name, message, site }
}

function limitOf(message: string): 'stack' | 'memory' | undefined {
  if (message === 'stack overflow') return 'stack'
  return /^(out of memory|string too long)$/.test(message) ? 'memory' : undefined
}
