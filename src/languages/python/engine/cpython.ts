import image from 'virtual:python-image'
import { fromBase64, fromUtf8, toUtf8 } from '../../../base/bytes'
import { LIMITS } from '../../../judge/limits'
import { MEGABYTE } from '../../../shared/files'

/** The host's end of `tell` in channel.py. It may throw, which nothing inside Python can catch. */
export type Hear = (topic: string, site: string, text: string, detail: string) => string

/** Python asked for something that it was not given, or broke down. */
export class OutOfBounds extends Error {}

interface Exports {
  readonly memory: WebAssembly.Memory
  readonly __indirect_function_table: WebAssembly.Table
  readonly __stack_low: { readonly value: number }
  readonly __stack_high: { readonly value: number }
  readonly stackPointer: { value: number }
  readonly workLeft: { value: bigint }
  emscripten_stack_init(): void
  emscripten_get_sbrk_ptr(): number
  malloc(length: number): number
  PyRun_SimpleString(code: number): number
}

type Callback = (a: number, b: number, c: number) => unknown

const PAGE_BYTES = 2 ** 16
const ENDLESS_WORK = Number.MAX_SAFE_INTEGER
/** As in channel.py. */
const HOST_FD = 3
/** Emscripten's number for "permission denied". */
const DENIED = 2
/** The host takes about this much work to hear one message, and one more for each byte of it. */
const WORK_TO_HEAR = 300

async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([fromBase64(base64)]).stream()
  const unzipped = new Response(stream.pipeThrough(new DecompressionStream('gzip')))
  return new Uint8Array(await unzipped.arrayBuffer())
}

/**
 * The one adapter of CPython, and its whole boundary. WebAssembly can reach only what it imports.
 * Of those, `#system` lists all that do anything: there is no file, socket, process or JavaScript
 * object behind any of them, on any platform.
 */
export class CPython {
  /** Whether it has asked for more memory than it has, since the last rewind. */
  outOfMemory = false
  readonly #exports: Exports
  readonly #bytes: Uint8Array<ArrayBuffer>
  readonly #view: DataView
  /** Its memory holds static data, then the stack, and then the heap. */
  readonly #data: Uint8Array
  readonly #heap: Uint8Array
  /** Where the allocator notes the end of its heap. */
  readonly #heapEndAt: number
  #hear: Hear = () => ''
  #reply: Uint8Array = new Uint8Array()
  /** Makes a second Python like this one, with another amount of memory. */
  readonly withMemory: (megabytes: number) => CPython

  static async load(): Promise<CPython> {
    const [code, memory] = await Promise.all([unpack(image.module), unpack(image.memory)])
    return new CPython(new WebAssembly.Module(code), memory, LIMITS.megabytes)
  }

  private constructor(module: WebAssembly.Module, memory: Uint8Array, megabytes: number) {
    this.withMemory = (other) => new CPython(module, memory, other)
    const instance = new WebAssembly.Instance(module, this.#importsOf(module))
    const exports = (this.#exports = instance.exports as unknown as Exports)
    const [stackLow, stackHigh] = [exports.__stack_low.value, exports.__stack_high.value]
    if (
      exports.stackPointer.value !== stackHigh ||
      stackLow > stackHigh ||
      stackHigh > memory.length
    )
      throw new Error('Python does not lay out its memory as expected')
    const lacking = memory.length + megabytes * MEGABYTE - exports.memory.buffer.byteLength
    exports.memory.grow(Math.ceil(lacking / PAGE_BYTES))
    exports.emscripten_stack_init()
    this.#bytes = new Uint8Array(exports.memory.buffer)
    this.#view = new DataView(exports.memory.buffer)
    this.#data = memory.subarray(0, stackLow)
    this.#heap = memory.subarray(stackHigh)
    this.#heapEndAt = exports.emscripten_get_sbrk_ptr()
  }

  /** `call` throws as soon as this is below zero. */
  get workLeft(): number {
    return Number(this.#exports.workLeft.value)
  }

  set workLeft(work: number) {
    this.#exports.workLeft.value = BigInt(Math.round(work))
  }

  /** Puts Python back as it was built, however the calls since then ended. */
  rewind(): void {
    const heapStart = this.#exports.__stack_high.value
    const heapEnd = this.#view.getUint32(this.#heapEndAt, true)
    this.#bytes.set(this.#data)
    this.#bytes.set(this.#heap, heapStart)
    this.#bytes.fill(0, heapStart + this.#heap.length, heapEnd)
    this.#exports.stackPointer.value = heapStart
    this.workLeft = ENDLESS_WORK
    this.outOfMemory = false
  }

  /** Runs a line of the guest's, such as `guest.run()`. */
  call(line: string, hear: Hear): void {
    this.#hear = hear
    try {
      const code = toUtf8(`${line}\0`)
      const start = this.#exports.malloc(code.length)
      this.#bytes.set(code, start)
      if (this.#exports.PyRun_SimpleString(start) !== 0) throw new OutOfBounds()
    } catch (error) {
      const hasBrokenDown = error instanceof WebAssembly.RuntimeError && this.workLeft >= 0
      throw hasBrokenDown && !this.outOfMemory ? new OutOfBounds() : error
    }
  }

  /** Numbers in Python's memory, which it goes on writing to. */
  numbersAt(start: number, count: number): Float64Array {
    return new Float64Array(this.#bytes.buffer, start, count)
  }

  #importsOf(module: WebAssembly.Module): WebAssembly.Imports {
    const system = this.#system()
    const refuse = (name: string) => () => {
      if (name.startsWith('__syscall_')) return -DENIED
      if (name.startsWith('fd_')) return DENIED
      throw new OutOfBounds()
    }
    const imports: Record<string, Record<string, WebAssembly.ImportValue>> = {}
    for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
      ;(imports[from] ??= {})[name] =
        kind === 'global'
          ? new WebAssembly.Global({ value: 'i32', mutable: true })
          : (system[name] ?? refuse(name))
    }
    return imports
  }

  #system(): Partial<Record<string, (...values: never[]) => unknown>> {
    const functions: (Callback | undefined)[] = []
    const transfer =
      (move: (buffer: Uint8Array) => number) =>
      (fd: number, buffers: number, _count: number, moved: number) => {
        if (fd !== HOST_FD) return DENIED
        const start = this.#view.getUint32(buffers, true)
        const buffer = this.#bytes.subarray(start, start + this.#view.getUint32(buffers + 4, true))
        this.#view.setUint32(moved, move(buffer), true)
        return 0
      }

    return {
      fd_write: transfer((message) => {
        this.workLeft -= WORK_TO_HEAR + message.length
        const [topic = '', site = '', text = '', detail = ''] = fromUtf8(message).split('\0', 4)
        this.#reply = toUtf8(this.#hear(topic, site, text, detail))
        return this.#reply.length
      }),
      fd_read: transfer((buffer) => {
        const reply = this.#reply.subarray(0, buffer.length)
        buffer.set(reply)
        return reply.length
      }),
      // The clock stands still, and the system has no chance to give.
      clock_time_get: (_clock: number, _precision: bigint, time: number) => {
        this.#view.setBigInt64(time, 0n)
        return 0
      },
      random_get: (start: number, length: number) => {
        this.workLeft -= length
        this.#bytes.fill(0, start, start + length)
        return 0
      },
      emscripten_resize_heap: () => {
        this.outOfMemory = true
        throw new RangeError('The sandbox is full.')
      },
      // Python calls its own C functions through this, since their types do not always match.
      _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) =>
        (functions[index] ??= this.#exports.__indirect_function_table.get(index) as Callback)(
          a,
          b,
          c,
        ),
    }
  }
}
