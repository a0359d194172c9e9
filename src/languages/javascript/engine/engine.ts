import type { QuickJSHandle } from 'quickjs-emscripten-core'
import { NO_SITE, type Script } from './instrument'
import { Footprints } from './footprints'
import { guest } from './guest'
import { guestSight } from './guest-sight'
import { LIMITS, type Allowance } from '../../../judge/limits'
import { QuickJs, STACK_BYTES, type Rewind } from './quickjs'
import { Referee, type Listener, type Stop } from '../../../judge/referee'

export interface Task {
  readonly script: Script
  readonly commands: readonly string[]
  readonly allowance: Allowance
}

/** How a run of a script went. */
export interface Outcome {
  readonly stop: Stop
  /** The work that it did, in the units of `Allowance`. */
  readonly work: number
  /** It holds only until the engine's next run. */
  readonly footprints: Footprints
}

interface Instance {
  readonly quickJs: QuickJs
  readonly tell: QuickJSHandle
  /** `guest`, compiled and given its `Sight`. */
  readonly setUp: QuickJSHandle
  /** Frees all that was made after these, so no handle has to be disposed. */
  readonly empty: Rewind
}

/** A script that is compiled and not yet begun. */
interface World {
  readonly task: Task
  readonly footprints: Footprints
  readonly begin: () => void
  readonly rewind: Rewind
}

/** Thrown through QuickJS, where no `catch` or `finally` of a program can see it. */
const STOPPED = new Error('The script has stopped.')
/** A long `else if` chain takes stack to compile, which is not the program's doing. */
const COMPILER_STACK_BYTES = STACK_BYTES * 0.9

const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError && error.message.includes('call stack')

/** Runs scripts in QuickJS, each in a fresh world. It loads as soon as it is made. */
export class Engine {
  readonly #instance = this.#load()
  #world: World | undefined
  /** The referee of the run that is under way. */
  #referee: Referee | undefined

  async run(task: Task, listener: Listener): Promise<Outcome> {
    const instance = await this.#instance
    const { quickJs } = instance
    const known = this.#world
    const isKnown = known?.task.script === task.script && known.task.commands === task.commands
    const { footprints, begin, rewind } = isKnown ? known : this.#compile(instance, task)
    rewind()
    const referee = (this.#referee = new Referee(listener, task.allowance, quickJs, footprints))
    try {
      begin()
    } catch (error) {
      if (quickJs.outOfMemory) referee.exceed('memory')
      else if (quickJs.workLeft < 0) referee.exceed('time')
      // The host's own stack can run out before the guest's.
      else if (isStackOverflow(error)) referee.exceed('stack')
      else if (error !== STOPPED) throw error
    }
    return { stop: referee.finish(), work: referee.work, footprints }
  }

  async #load(): Promise<Instance> {
    const quickJs = await QuickJs.load(LIMITS.megabytes, (topic, site, text, detail) => {
      const reply = this.#referee?.hear(topic, site, text, detail)
      if (reply === undefined) throw STOPPED
      return reply
    })
    const { context } = quickJs
    // Its calls go to the referee, by way of `QuickJs`.
    const tell = context.newFunction('tell', () => undefined)
    const setUp = context
      .evalCode(`(${guest.toString()}).bind(null, (${guestSight.toString()})())`)
      .unwrap()
    return { quickJs, tell, setUp, empty: quickJs.mark() }
  }

  #compile({ quickJs, tell, setUp, empty }: Instance, task: Task): World {
    const { context } = quickJs
    const { runtime } = context
    this.#world = undefined
    empty()
    runtime.setMaxStackSize(COMPILER_STACK_BYTES)
    const compiled = context.evalCode(task.script.code)
    runtime.setMaxStackSize(LIMITS.stackBytes)
    const reached = quickJs.share(task.script.sites.length)
    const entered = quickJs.share(task.script.sites.length)
    const footprints = new Footprints(reached.numbers, entered.numbers)
    let begin: () => void
    if (compiled.error) {
      const message = context.getString(context.getProp(compiled.error, 'message'))
      begin = () => this.#referee?.hear('threw', NO_SITE, 'SyntaxError', message)
    } else {
      const commands = context.newString(task.commands.join(' '))
      const values = [tell, compiled.value, commands, reached.buffer, entered.buffer]
      const start = context.callFunction(setUp, context.undefined, values).unwrap()
      begin = () => {
        context.callFunction(start, context.undefined)
        while (runtime.hasPendingJob()) runtime.executePendingJobs(1).dispose()
      }
    }
    return (this.#world = { task, footprints, begin, rewind: quickJs.mark() })
  }
}
