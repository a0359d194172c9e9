import variant from '@jitl/quickjs-singlefile-mjs-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, Scope } from 'quickjs-emscripten-core'
import type { QuickJSWASMModule } from 'quickjs-emscripten-core'
import { NO_SITE } from '../programs/instrument'
import { guest } from './guest'
import { LIMITS } from './limits'
import { Referee, type Listener, type Stop } from './referee'

const PAGES_IN_A_MEGABYTE = 16

export interface Task {
  readonly code: string
  readonly commands: readonly string[]
  /** It is held to a bot's limits. */
  readonly isBot?: boolean
}

/** QuickJS, as one WebAssembly instance that gives each script a fresh world. */
export class Engine {
  #module: Promise<QuickJSWASMModule> | undefined
  #outOfMemory = false

  async run(task: Task, listener: Listener): Promise<Stop> {
    const module = await (this.#module ??= this.#load())
    const referee = new Referee(listener, task.isBot)
    try {
      this.#evaluate(module, task, referee)
    } catch (error) {
      // The host's own stack can run out before the guest's, and leaves the instance half done.
      this.#module = undefined
      if (error instanceof RangeError) referee.pass('stack')
      else if (!this.#outOfMemory && !referee.stop) throw error
    }
    if (this.#outOfMemory) {
      this.#module = undefined
      // What a program did after it had run out of memory is not to be trusted.
      return { why: 'limit', limit: 'memory', site: referee.suspect }
    }
    return referee.stop ?? referee.lastRejection ?? { why: 'finished', site: referee.lastSite }
  }

  /** QuickJS's own limit misses some memory, so it gets a heap that cannot grow. */
  #load(): Promise<QuickJSWASMModule> {
    const pages = LIMITS.megabytes * PAGES_IN_A_MEGABYTE
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    this.#outOfMemory = false
    wasmMemory.grow = () => {
      this.#outOfMemory = true
      throw new RangeError('The sandbox is full.')
    }
    // Its complaints would reach the user's terminal. Each also comes as an exception.
    const emscriptenModule = { wasmMemory, printErr: () => undefined }
    return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory, emscriptenModule }))
  }

  #evaluate(module: QuickJSWASMModule, task: Task, referee: Referee): void {
    Scope.withScope((scope) => {
      const runtime = scope.manage(module.newRuntime())
      runtime.setMaxStackSize(LIMITS.stackBytes)
      runtime.setInterruptHandler(() => referee.checkIn() || this.#outOfMemory)
      const context = scope.manage(runtime.newContext())

      const tell = context.newFunction('tell', (topic, site, text, detail) => {
        const reply = referee.hear(
          context.getString(topic),
          context.getNumber(site),
          context.getString(text),
          context.getString(detail),
        )
        return reply === undefined ? context.undefined : context.newString(reply)
      })
      scope.manage(tell)
      const start = scope.manage(context.evalCode(`(${guest.toString()})`)).unwrap()
      const program = scope.manage(context.evalCode(task.code))
      if (program.error) {
        const message = scope.manage(context.getProp(program.error, 'message'))
        referee.hear('threw', NO_SITE, 'SyntaxError', context.getString(message))
        return
      }
      const commands = scope.manage(context.newString(task.commands.join(' ')))
      const steps = scope.manage(context.newNumber(LIMITS.steps))
      scope.manage(
        context.callFunction(start, context.undefined, tell, program.value, commands, steps),
      )
      while (!referee.stop && !this.#outOfMemory && runtime.hasPendingJob()) {
        runtime.executePendingJobs(1).dispose()
      }
    })
  }
}
