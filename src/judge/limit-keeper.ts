import { NO_SITE, type Footprints } from './footprints'
import { BOT_LIMITS, LIMITS, type Allowance, type Limit } from './limits'

export interface Call {
  /** The command's name as its game spells it, such as `moveRight`. */
  readonly name: string
  /** What stood in its brackets, as a JSON list. */
  readonly values: string
  readonly site: number
}

/** What comes of a call. After `over`, the program must not go on. */
export type Reply = 'acted' | 'over' | { readonly json: string }

/** The name of the call that asks where a program's random numbers start. */
export const CHANCE = 'chance'

/** Why a program stopped. `halted` is at the listener's wish. */
export type Stop = { readonly site: number } & (
  | { readonly why: 'finished' | 'halted' }
  | { readonly why: 'threw'; readonly name: string; readonly message: string }
  | { readonly why: 'limit'; readonly limit: Limit }
)

export interface Listener {
  command(call: Call): Reply
  /** After `enough`, no more steps are heard until the next turn. */
  step?(site: number, variables: string): 'more' | 'enough' | 'halt'
  /** Hears the variables at an action whose step was not heard. */
  glance?(variables: string): void
  print?(line: string): void
}

/**
 * A running program's only way out. Once the attempt is over it throws, which nothing in a machine can catch.
 *
 * - `command` has a name and values, and is told the answer's JSON or `acted`.
 * - `chance` is told a number to start its random numbers from.
 * - `step` has variables and the count of steps, and is told the count past which to speak again.
 * - `glance` has variables: a line for each, with a space between its name and its value.
 * - `print` has a line of output.
 * - `threw` has an error's name and message. So has `rejected`, which a program may outlive.
 */
export type Tell = (topic: Topic, site: number, text: string, detail: string) => string
export type Topic = 'command' | 'chance' | 'step' | 'glance' | 'print' | 'threw' | 'rejected'

/** An engine with one program in it, which has not begun. It holds until the engine is next used. */
export interface Machine {
  /** It is the same for every machine that one engine has made. */
  readonly engine: object
  /** `start` throws as soon as this is below zero. */
  workLeft: number
  /** Whether it has asked for more memory than it has. */
  readonly outOfMemory: boolean
  readonly footprints: Footprints
  start(tell: Tell): void
  /** The limit that one of the engine's own errors stands for. */
  limitOf(name: string, message: string): 'stack' | 'memory' | undefined
}

const STOPPED = new Error('The program has stopped.')

/** Firefox has its own kind of error for this, and its own words. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/.test(error.message)

/** Runs one program, hears all that it says, and holds it to the limits. */
export class LimitKeeper {
  #stop: Stop | undefined
  /** An error in an async function, which matters only if the program then comes to nothing. */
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
    private readonly machine: Machine,
    private readonly allowance: Allowance,
    private readonly listener: Listener,
  ) {}

  /** The work that the program has done so far. */
  get work(): number {
    return this.#before.work + this.#workGiven - Math.max(0, this.machine.workLeft)
  }

  run(): Stop {
    const { machine } = this
    this.#giveWork()
    try {
      machine.start((...message) => {
        const reply = this.#hear(...message)
        if (this.#stop) throw STOPPED
        return reply
      })
    } catch (error) {
      if (machine.outOfMemory) this.#exceed('memory')
      else if (machine.workLeft < 0) this.#exceed('time')
      // The host's own stack can run out before the engine's.
      else if (isStackOverflow(error)) this.#exceed('stack')
      else if (error !== STOPPED) throw error
    }
    const site = this.#commands > 0 ? this.#lastCommandSite : machine.footprints.latest()
    return this.#stop ?? this.#lastRejection ?? { why: 'finished', site }
  }

  #exceed(limit: Limit, site = this.machine.footprints.suspect(this.#before.steps)): void {
    const isGameOver = limit === 'time' && this.#workGiven < this.allowance.work
    this.#stop ??= { why: 'limit', limit: isGameOver ? 'timeInAGame' : limit, site }
  }

  #hear(topic: Topic, site: number, text: string, detail: string): string {
    const { listener } = this
    switch (topic) {
      case 'command':
        return this.#send(this.#command({ name: text, values: detail, site }), site)
      case 'chance':
        return this.#send(listener.command({ name: CHANCE, values: '[]', site }), site)
      case 'step':
        return `${this.#step(site, text, Number(detail))}`
      case 'glance':
        listener.glance?.(text)
        break
      case 'print':
        if (++this.#printed > LIMITS.printedLines) this.#exceed('output')
        listener.print?.(text)
        break
      case 'rejected':
        this.#lastRejection = this.#errorStop(site, text, detail)
        break
      case 'threw':
        this.#stop = this.#errorStop(site, text, detail)
    }
    return 'heard'
  }

  #send(reply: Reply, site: number): string {
    if (reply === 'over') this.#stop ??= { why: 'halted', site }
    return typeof reply === 'string' ? reply : reply.json
  }

  /** Gives the count of steps past which the program must speak again. */
  #step(site: number, variables: string, steps: number): number {
    if (this.#isNewTurn) this.#before.steps = steps - 1
    this.#isNewTurn = false
    const most = this.#before.steps + this.allowance.steps
    // The end of the program is heard as a step, but is none.
    if (steps > most && site !== NO_SITE) this.#exceed('steps')
    const wish = this.listener.step?.(site, variables)
    if (wish === 'halt') this.#stop ??= { why: 'halted', site }
    return wish === 'more' ? 0 : most
  }

  #command(call: Call): Reply {
    const { isBot } = this.allowance
    this.#lastCommandSite = call.site
    const inThisTurn = ++this.#commands - this.#before.commands
    if (this.#commands > (isBot ? BOT_LIMITS : LIMITS).commands)
      this.#exceed(isBot ? 'commandsInAGame' : 'commands')
    if (isBot && inThisTurn > BOT_LIMITS.questionsInATurn + 1) this.#exceed('questions')
    if (this.#stop) return 'over'
    const reply = this.listener.command(call)
    if (isBot && reply === 'acted') this.#beginTurn(call)
    return reply
  }

  #beginTurn({ site }: Call): void {
    if (++this.#turns === BOT_LIMITS.turns) this.#exceed('turns', site)
    this.#before = { ...this.#before, commands: this.#commands, work: this.work }
    this.#isNewTurn = true
    this.#giveWork()
  }

  #giveWork(): void {
    const { work } = this.allowance
    const leftInTheGame = work * BOT_LIMITS.turnsOfTime - this.#before.work
    this.machine.workLeft = this.#workGiven = Math.min(work, leftInTheGame)
  }

  #errorStop(site: number, name: string, message: string): Stop {
    const limit = this.machine.limitOf(name, message)
    return limit ? { why: 'limit', limit, site } : { why: 'threw', name, message, site }
  }
}
