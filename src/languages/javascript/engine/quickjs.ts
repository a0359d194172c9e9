import loadEmscripten from '@jitl/quickjs-wasmfile-release-sync/emscripten-module'
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi'
import { QuickJSWASMModule } from 'quickjs-emscripten-core'
import type {
  EmscriptenModuleCallbacks,
  JSVoidPointer,
  OwnedHeapCharPointer,
  QuickJSContext,
  QuickJSEmscriptenModule,
  QuickJSHandle,
} from 'quickjs-emscripten-core'
import meteredQuickJs from 'virtual:metered-quickjs'
import { MEGABYTE } from '../../../shared/files'
import { fromBase64, toUtf8 } from '../../../base/bytes'
import { Footprints, NO_SITE } from '../../../judge/footprints'
import type { Machine, Tell, Topic } from '../../../judge/limit-keeper'
import { LIMITS } from '../../../judge/limits'
import { guest } from './guest'
import { guestSight } from './guest-sight'
import { useSpareStacks } from './spare-stacks'
import type { Script } from './instrument'

/** Puts the instance back as it was when this was made, however the calls since then ended. */
type Rewind = () => void

/** A script that is compiled and not yet begun. */
interface World {
  readonly script: Script
  readonly footprints: Footprints
  readonly begin: () => void
  readonly rewind: Rewind
}

/** What `scripts/add-meter.js` adds to the module's exports. */
interface Globals {
  readonly workLeft: { value: bigint }
  readonly stackPointer: { value: number }
}

const PAGES_IN_A_MEGABYTE = 16
/** The stack that the package was compiled with. */
const STACK_BYTES = 5 * MEGABYTE
const PROGRAM_STACK_BYTES = MEGABYTE
/** A long `else if` chain takes stack to compile, which is not the program's doing. */
const COMPILER_STACK_BYTES = STACK_BYTES * 0.9
/** It is larger than any gap that compiling a program leaves, so it is placed after all that is in use. */
const PROBE_BYTES = 24 * MEGABYTE
/** It covers what the allocator notes beside a block. */
const MARGIN = 64
const UNEXPECTED_LAYOUT = 'QuickJS does not lay out its memory as expected'
const ENDLESS_WORK = Number.MAX_SAFE_INTEGER

/** The one adapter of QuickJS. Nothing else knows its library, or how it lays out its memory. */
export class QuickJs implements Machine {
  readonly engine = this
  outOfMemory = false
  footprints = new Footprints(new Float64Array(), new Float64Array())
  readonly #context: QuickJSContext
  readonly #ffi: QuickJSFFI
  readonly #bytes: Uint8Array<ArrayBuffer>
  /** Its memory holds static data, then the stack, which grows down from here, and then the heap. */
  readonly #stackTop: number
  /** `guest`, compiled and given its `Sight` and its way out. */
  readonly #setUp: QuickJSHandle
  /** Frees all that was made after `#setUp`, so no handle has to be disposed. */
  readonly #empty: Rewind
  #world: World | undefined
  #tell: Tell = () => ''

  static async load(): Promise<QuickJs> {
    // QuickJS asks this for the time zone, which must not make a verdict differ between computers.
    Date.prototype.getTimezoneOffset = () => 0
    const pages = LIMITS.megabytes * PAGES_IN_A_MEGABYTE
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    const module = new WebAssembly.Module(fromBase64(meteredQuickJs))
    let globals!: Globals
    const options = {
      wasmMemory,
      // Its complaints would reach the user's terminal. Each also comes as an exception.
      printErr: () => undefined,
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance) => void,
      ) {
        const instance = new WebAssembly.Instance(module, imports)
        globals = instance.exports as unknown as Globals
        useSpareStacks(module, instance)
        receive(instance)
        return instance.exports
      },
    }
    return new QuickJs(await loadEmscripten(options), wasmMemory, globals)
  }

  private constructor(
    private readonly emscripten: QuickJSEmscriptenModule,
    memory: WebAssembly.Memory,
    private readonly globals: Globals,
  ) {
    emscripten.type = 'sync'
    this.#ffi = new QuickJSFFI(emscripten)
    this.#bytes = new Uint8Array(memory.buffer)
    this.#stackTop = globals.stackPointer.value
    if (Math.floor(this.#stackTop / MEGABYTE) * MEGABYTE !== STACK_BYTES)
      throw new Error(UNEXPECTED_LAYOUT)
    // QuickJS's own limit misses some memory, so it gets a heap that cannot grow.
    memory.grow = () => {
      this.outOfMemory = true
      // This stops it at once, so that a program cannot catch the error and go on.
      this.workLeft = 0
      throw new RangeError('The sandbox is full.')
    }
    const context = new QuickJSWASMModule(emscripten, this.#ffi).newRuntime().newContext()
    this.#context = context
    emscripten.callbacks.callFunction = this.#callDirectly()
    // Every call of a host function goes to `#tell`, whatever body it is given here.
    const tell = context.newFunction('tell', () => undefined)
    const bind = `(tell) => (${guest.toString()}).bind(null, (${guestSight.toString()})(), tell)`
    this.#setUp = context
      .callFunction(context.evalCode(bind).unwrap(), context.undefined, tell)
      .unwrap()
    this.#empty = this.#mark()
  }

  get workLeft(): number {
    return Number(this.globals.workLeft.value)
  }

  set workLeft(work: number) {
    this.globals.workLeft.value = BigInt(Math.round(work))
  }

  /** A script is compiled once, and each later world for it is a rewind. */
  boot(script: Script, commands: readonly string[]): Machine {
    if (this.#world?.script !== script) this.#world = this.#compile(script, commands)
    this.#world.rewind()
    this.footprints = this.#world.footprints
    return this
  }

  start(tell: Tell): void {
    this.#tell = tell
    this.#world?.begin()
  }

  limitOf(name: string, message: string): 'stack' | 'memory' | undefined {
    // QuickJS never gives its own errors the plain name.
    if (name === 'Error') return undefined
    if (message === 'stack overflow') return 'stack'
    return /^(out of memory|string too long)$/.test(message) ? 'memory' : undefined
  }

  #compile(script: Script, commands: readonly string[]): World {
    const context = this.#context
    const { runtime } = context
    this.#world = undefined
    this.#empty()
    runtime.setMaxStackSize(COMPILER_STACK_BYTES)
    const compiled = context.evalCode(script.code)
    runtime.setMaxStackSize(PROGRAM_STACK_BYTES)
    const reached = this.#share(script.sites.length)
    const entered = this.#share(script.sites.length)
    const footprints = new Footprints(reached.numbers, entered.numbers)
    let begin: () => void
    if (compiled.error) {
      const message = context.getString(context.getProp(compiled.error, 'message'))
      begin = () => this.#tell('threw', NO_SITE, 'SyntaxError', message)
    } else {
      const names = context.newString(commands.join(' '))
      const values = [compiled.value, names, reached.buffer, entered.buffer]
      const start = context.callFunction(this.#setUp, context.undefined, values).unwrap()
      begin = () => {
        context.callFunction(start, context.undefined)
        while (runtime.hasPendingJob()) runtime.executePendingJobs(1).dispose()
      }
    }
    return { script, footprints, begin, rewind: this.#mark() }
  }

  /** Makes zeroes that both sides can reach. The guest gets them as an `ArrayBuffer`. */
  #share(count: number): { numbers: Float64Array; buffer: QuickJSHandle } {
    const context = this.#context
    const length = count * Float64Array.BYTES_PER_ELEMENT
    const start = this.emscripten._malloc(length) as JSVoidPointer
    const memory = context.getMemory(context.runtime['rt'].value)
    const buffer = memory.heapValueHandle(
      this.#ffi.QTS_NewArrayBuffer(memory.ctx.value, start, length),
    )
    return { numbers: new Float64Array(this.#bytes.buffer, start, count).fill(0), buffer }
  }

  /**
   * All of QuickJS's state is its memory, and copying that back takes a twentieth of the time that
   * making a fresh world and compiling into it does. Between calls the stack holds nothing.
   */
  #mark(): Rewind {
    const probe = this.emscripten._malloc(PROBE_BYTES)
    if (probe < this.#stackTop) throw new Error(UNEXPECTED_LAYOUT)
    this.emscripten._free(probe)
    const data = this.#bytes.slice(0, this.#stackTop - STACK_BYTES)
    const heap = this.#bytes.slice(this.#stackTop, probe + MARGIN)
    return () => {
      this.#bytes.set(data)
      this.#bytes.set(heap, this.#stackTop)
      this.globals.stackPointer.value = this.#stackTop
      this.workLeft = ENDLESS_WORK
      this.outOfMemory = false
    }
  }

  /** The library wraps each call in new generators and handles, which took a third of a bot's time. */
  #callDirectly(): EmscriptenModuleCallbacks['callFunction'] {
    const { emscripten } = this
    const [ffi, bytes] = [this.#ffi, this.#bytes]
    return (_asyncify, context, _this, _count, values) => {
      const valueAt = (index: number) => ffi.QTS_ArgvGetJSValueConstPointer(values, index)
      function textAt(index: number): string {
        const start = ffi.QTS_GetString(context, valueAt(index))
        const text = emscripten.UTF8ToString(start)
        ffi.QTS_FreeCString(context, start)
        return text
      }

      const site = ffi.QTS_GetFloat64(context, valueAt(1))
      const reply = this.#tell(textAt(0) as Topic, site, textAt(2), textAt(3))
      const encoded = toUtf8(reply)
      const start = emscripten._malloc(encoded.length + 1) as OwnedHeapCharPointer
      bytes.set(encoded, start)
      bytes[start + encoded.length] = 0
      const text = ffi.QTS_NewString(context, start)
      emscripten._free(start)
      return text
    }
  }
}
