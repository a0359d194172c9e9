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

/** The host's end of `Tell` in guest.ts. It may throw, which nothing inside QuickJS can catch. */
export type Hear = (topic: string, site: number, text: string, detail: string) => string

/** Puts the instance back as it was when this was made, however the calls since then ended. */
export type Rewind = () => void

/** What `scripts/add-meter.js` adds to the module's exports. */
interface Globals {
  readonly workLeft: { value: bigint }
  readonly stackPointer: { value: number }
}

const PAGES_IN_A_MEGABYTE = 16
/** As the package was compiled. */
export const STACK_BYTES = 5 * MEGABYTE
/** Larger than any gap that compiling a program leaves, so it is placed after all that is in use. */
const PROBE_BYTES = 24 * MEGABYTE
/** Covers what the allocator notes beside a block. */
const MARGIN = 64
const ENDLESS_WORK = Number.MAX_SAFE_INTEGER

/** One instance of QuickJS, in which any host function is `hear`. Only this knows its insides. */
export class QuickJs {
  readonly context: QuickJSContext
  /** Whether it has asked for more memory than it has, since the last rewind. */
  outOfMemory = false
  readonly #ffi: QuickJSFFI
  readonly #bytes: Uint8Array<ArrayBuffer>
  /** Its memory holds static data, then the stack, which grows down from here, and then the heap. */
  readonly #stackTop: number

  static async load(megabytes: number, hear: Hear): Promise<QuickJs> {
    const pages = megabytes * PAGES_IN_A_MEGABYTE
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    const module = await WebAssembly.compile(fromBase64(meteredQuickJs))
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
        receive(instance)
        return instance.exports
      },
    }
    return new QuickJs(await loadEmscripten(options), wasmMemory, globals, hear)
  }

  private constructor(
    private readonly emscripten: QuickJSEmscriptenModule,
    memory: WebAssembly.Memory,
    private readonly globals: Globals,
    hear: Hear,
  ) {
    emscripten.type = 'sync'
    this.#ffi = new QuickJSFFI(emscripten)
    this.#bytes = new Uint8Array(memory.buffer)
    this.#stackTop = globals.stackPointer.value
    if (Math.floor(this.#stackTop / MEGABYTE) * MEGABYTE !== STACK_BYTES)
      throw new Error('QuickJS does not lay out its memory as expected')
    // QuickJS's own limit misses some memory, so it gets a heap that cannot grow.
    memory.grow = () => {
      this.outOfMemory = true
      // This stops it at once, so that a program cannot catch the error and go on.
      this.workLeft = 0
      throw new RangeError('The sandbox is full.')
    }
    this.context = new QuickJSWASMModule(emscripten, this.#ffi).newRuntime().newContext()
    emscripten.callbacks.callFunction = this.#callDirectly(hear)
  }

  /** QuickJS throws a `WebAssembly.RuntimeError` as soon as this is below zero. */
  get workLeft(): number {
    return Number(this.globals.workLeft.value)
  }

  set workLeft(work: number) {
    this.globals.workLeft.value = BigInt(Math.round(work))
  }

  /** Zeroes that both sides can reach. The guest gets them as an `ArrayBuffer`. */
  share(count: number): { numbers: Float64Array; buffer: QuickJSHandle } {
    const { context } = this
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
  mark(): Rewind {
    const probe = this.emscripten._malloc(PROBE_BYTES)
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
  #callDirectly(hear: Hear): EmscriptenModuleCallbacks['callFunction'] {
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

      const reply = hear(textAt(0), ffi.QTS_GetFloat64(context, valueAt(1)), textAt(2), textAt(3))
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
