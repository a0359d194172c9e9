import { NO_SITE } from '../programs/instrument'
import { BOT_LIMITS, LIMITS, type Limit } from './limits'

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
  /** Where the script is spending its time. */
  progress?(site: number): void
}

/** Hears all that one script says, holds it to the limits, and hears nothing once it has stopped. */
export class Referee {
  stop: Stop | undefined
  /** An error in an async function, which matters only if the script then comes to nothing. */
  lastRejection: Stop | undefined
  /** Of the last command. */
  lastSite = NO_SITE
  suspect = NO_SITE
  #commands = 0
  #printed = 0
  #checkIns = 0
  #turns = 0
  /** The counts when this turn began. */
  #before = { commands: 0, checkIns: 0 }
  readonly #limits: Readonly<Record<'steps' | 'commands' | 'checkIns', number>>

  constructor(
    private readonly listener: Listener,
    private readonly isBot = false,
  ) {
    this.#limits = isBot ? BOT_LIMITS : LIMITS
  }

  /** Returns whether to interrupt the script. */
  checkIn(): boolean {
    const inThisTurn = ++this.#checkIns - this.#before.checkIns
    if (inThisTurn > LIMITS.checkIns || this.#checkIns > this.#limits.checkIns) this.exceed('steps')
    return this.stop !== undefined
  }

  exceed(limit: Limit, site = this.suspect): void {
    this.stop ??= { why: 'limit', limit, site }
  }

  /** The other end of `Tell` in guest.ts. */
  hear(topic: string, site: number, text: string, detail: string): string | undefined {
    const reply = this.stop ? undefined : this.#answer(topic, site, text, detail)
    if (reply === undefined) this.stop ??= { why: 'halted', site }
    return this.stop ? undefined : reply
  }

  #answer(topic: string, site: number, text: string, detail: string): string | undefined {
    const { listener } = this
    switch (topic) {
      case 'command':
        return this.#command({ name: text, values: detail, site })
      case 'chance':
        return listener.command({ name: CHANCE, values: '[]', site })
      case 'step':
        return { more: '', enough: 'enough', halt: undefined }[
          listener.step?.(site, text) ?? 'enough'
        ]
      case 'glance':
        listener.glance?.(text)
        break
      case 'print':
        if (++this.#printed > LIMITS.printedLines) this.exceed('output')
        listener.print?.(text)
        break
      case 'progress':
        this.suspect = site
        listener.progress?.(site)
        if (Number(text) >= this.#limits.steps || detail === 'overdue') this.exceed('steps')
        break
      case 'rejected':
        this.lastRejection = errorStop(site, text, detail)
        break
      case 'threw':
        this.stop = errorStop(site, text, detail)
    }
    return ''
  }

  #command(call: Call): string | undefined {
    this.lastSite = call.site
    const inThisTurn = ++this.#commands - this.#before.commands
    if (this.#commands > this.#limits.commands)
      this.exceed(this.isBot ? 'commandsInAGame' : 'commands')
    if (this.isBot && inThisTurn > BOT_LIMITS.questionsInATurn + 1) this.exceed('questions')
    if (this.stop) return undefined
    const answer = this.listener.command(call)
    if (answer === '') {
      this.#before = { commands: this.#commands, checkIns: this.#checkIns }
      if (++this.#turns === BOT_LIMITS.turns && this.isBot) this.exceed('turns', call.site)
    }
    return answer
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
