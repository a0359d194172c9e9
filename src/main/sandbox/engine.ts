import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core'
import { NO_SITE } from '../programs/instrument'
import { guest } from './guest'
import { guestSight } from './guest-sight'
import { Heap, type Rewind } from './heap'
import { LIMITS } from './limits'
import { loadQuickJs } from './quickjs'
import { Referee, type Listener, type Stop } from './referee'

const PAGES_IN_A_MEGABYTE = 16

export interface Task {
  readonly code: string
  readonly commands: readonly string[]
  /** It is held to a bot's limits. */
  readonly isBot?: boolean
}

interface Instance {
  readonly context: QuickJSContext
  readonly tell: QuickJSHandle
  /** `guest`, compiled and given its `Sight`. */
  readonly setUp: QuickJSHandle
  readonly heap: Heap
  /** Frees all that was made after these, so no handle has to be disposed. */
  readonly empty: Rewind
  /** The last script, compiled and not yet begun. */
  world?: { readonly task: Task; readonly rewind: Rewind; readonly begin: () => void }
}

const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError && error.message.includes('call stack')

/** QuickJS, as one WebAssembly instance that gives each run of a script a fresh world. */
export class Engine {
  #instance: Promise<Instance> | undefined
  #outOfMemory = false
  /** Of the run that is under way. */
  #referee = new Referee({ command: () => undefined })

  async run(task: Task, listener: Listener): Promise<Stop> {
    const instance = await (this.#instance ??= this.#load())
    const referee = (this.#referee = new Referee(listener, task.isBot))
    try {
      this.#evaluate(instance, task)
    } catch (error) {
      // The host's own stack can run out before the guest's, and leaves the instance half done.
      this.#instance = undefined
      if (isStackOverflow(error)) referee.exceed('stack')
      else if (!this.#outOfMemory && !referee.stop) throw error
    }
    if (this.#outOfMemory) {
      this.#instance = undefined
      // What a program did after it had run out of memory is not to be trusted.
      return { why: 'limit', limit: 'memory', site: referee.suspect }
    }
    return referee.stop ?? referee.lastRejection ?? { why: 'finished', site: referee.lastSite }
  }

  /** QuickJS's own limit misses some memory, so it gets a heap that cannot grow. */
  async #load(): Promise<Instance> {
    const pages = LIMITS.megabytes * PAGES_IN_A_MEGABYTE
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    this.#outOfMemory = false
    wasmMemory.grow = () => {
      this.#outOfMemory = true
      throw new RangeError('The sandbox is full.')
    }
    const { module, allocator } = await loadQuickJs(wasmMemory, (topic, site, text, detail) =>
      this.#referee.hear(topic, site, text, detail),
    )
    const heap = new Heap(allocator, wasmMemory.buffer)
    const runtime = module.newRuntime()
    runtime.setMaxStackSize(LIMITS.stackBytes)
    const context = runtime.newContext()
    // Its calls go to the referee, by way of `loadQuickJs`.
    const tell = context.newFunction('tell', () => undefined)
    const setUp = context
      .evalCode(`(${guest.toString()}).bind(null, (${guestSight.toString()})())`)
      .unwrap()
    // Last, since the referee may still be one that has stopped.
    runtime.setInterruptHandler(() => this.#referee.checkIn() || this.#outOfMemory)
    return { context, tell, setUp, heap, empty: heap.mark() }
  }

  #evaluate(instance: Instance, task: Task): void {
    const { heap, world } = instance
    if (world?.task.code === task.code && world.task.commands === task.commands) {
      world.rewind()
      return world.begin()
    }
    instance.empty()
    const begin = this.#compile(instance, task)
    instance.world = { task, begin, rewind: heap.mark() }
    begin()
  }

  /** Gives the function that runs the script. Nothing of the script has run before that is called. */
  #compile({ context, tell, setUp }: Instance, task: Task): () => void {
    const { runtime } = context
    const program = context.evalCode(task.code)
    if (program.error) {
      const message = context.getString(context.getProp(program.error, 'message'))
      return () => this.#referee.hear('threw', NO_SITE, 'SyntaxError', message)
    }
    const commands = context.newString(task.commands.join(' '))
    const steps = context.newNumber(LIMITS.steps)
    const start = context
      .callFunction(setUp, context.undefined, tell, program.value, commands, steps)
      .unwrap()
    return () => {
      context.callFunction(start, context.undefined)
      while (!this.#referee.stop && !this.#outOfMemory && runtime.hasPendingJob()) {
        runtime.executePendingJobs(1).dispose()
      }
    }
  }
}
