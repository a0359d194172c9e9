import { NO_SITE } from '../programs/instrument'
import { LIMITS, type Limit } from './limits'

export interface Call {
  readonly name: string
  /** As JSON. */
  readonly values: string
  readonly site: number
}

/** Why a script stopped. `halted` is at the listener's wish. */
export type Stop = { readonly site: number } & (
  | { readonly why: 'finished' | 'halted' }
  | { readonly why: 'threw'; readonly name: string; readonly message: string }
  | { readonly why: 'limit'; readonly limit: Limit }
)

export interface Listener {
  /** The answer as JSON, empty text for none, or `undefined` to halt the script. */
  command(call: Call): string | undefined
  /** Returns whether to go on. */
  step?(site: number, variables: string): boolean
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

  constructor(private readonly listener: Listener) {}

  /** Returns whether to interrupt the script. */
  checkIn(): boolean {
    if (++this.#checkIns > LIMITS.checkIns) this.pass('steps')
    return this.stop !== undefined
  }

  pass(limit: Limit, site = this.suspect): void {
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
        this.lastSite = site
        if (++this.#commands <= LIMITS.commands) {
          return listener.command({ name: text, values: detail, site })
        }
        this.pass('commands')
        break
      case 'step':
        return listener.step?.(site, text) === false ? undefined : ''
      case 'print':
        if (++this.#printed > LIMITS.printedLines) this.pass('output')
        listener.print?.(text)
        break
      case 'progress':
        this.suspect = site
        listener.progress?.(site)
        if (Number(text) >= LIMITS.steps) this.pass('steps')
        break
      case 'rejected':
        this.lastRejection = errorStop(site, text, detail)
        break
      case 'threw':
        this.stop = errorStop(site, text, detail)
    }
    return ''
  }
}

function errorStop(site: number, name: string, message: string): Stop {
  if (message === 'stack overflow') return { why: 'limit', limit: 'stack', site }
  if (/^(out of memory|string too long)$/.test(message)) {
    return { why: 'limit', limit: 'memory', site }
  }
  return { why: 'threw', name, message, site }
}
