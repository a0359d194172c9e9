// Starts Pyodide's CPython once, as the app is built, and keeps its memory. The app runs only that
// WebAssembly and that memory, and none of Pyodide's JavaScript, which is what reaches the outside.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { addMeter } from './add-meter.js'

// Paths are from the project's folder, since a build bundles this file into its configuration.
const PYODIDE = 'node_modules/pyodide'
const GUEST_FOLDER = 'src/languages/python/engine'
/** Each may import those before it. */
const GUEST_MODULES = ['channel', 'reader', 'sight', 'guest']

const LIBRARY_PATH = '/lib/python314.zip'
const LIBRARY_FD = 9
const ENVIRONMENT = ['PYTHONHOME=/', 'PYTHONHASHSEED=0', 'PYTHONUTF8=1']
// These are Emscripten's numbers for its errors, and the places in its `struct stat`.
const [BAD_DESCRIPTOR, NOT_FOUND] = [8, 44]
const STAT = { length: 96, mode: 4, size: 24, regularFile: 0o100444 }

/** @typedef {{ memory: WebAssembly.Memory, __indirect_function_table: WebAssembly.Table, workLeft: WebAssembly.Global, __stack_low: WebAssembly.Global, __stack_high: WebAssembly.Global, __wasm_call_ctors(): void, Py_InitializeEx(signals: number): void, PyRun_SimpleString(code: number): number, malloc(length: number): number, free(start: number): void, sbrk(more: number): number }} Exports */

/** It takes some seconds, so it is made again only when something that goes into it has changed. */
export function pythonImage() {
  const inputs = [
    join(PYODIDE, 'package.json'),
    'scripts/python-image.js',
    'scripts/add-meter.js',
    ...GUEST_MODULES.map((name) => join(GUEST_FOLDER, `${name}.py`)),
  ]
  const hash = createHash('sha256')
  for (const input of inputs) hash.update(readFileSync(input))
  const cached = join('node_modules/.cache/python-image', `${hash.digest('hex')}.json`)
  if (!existsSync(cached)) {
    const module = addMeter(readFileSync(join(PYODIDE, 'pyodide.asm.wasm')))
    const pack = (/** @type {Uint8Array} */ bytes) => gzipSync(bytes).toString('base64')
    const draft = `${cached}.${process.pid}`
    mkdirSync(dirname(cached), { recursive: true })
    writeFileSync(draft, JSON.stringify({ module: pack(module), memory: pack(boot(module)) }))
    renameSync(draft, cached)
  }
  return readFileSync(cached, 'utf8')
}

/**
 * Gives the memory of a Python that has loaded the guest, up to the end of its heap.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function boot(bytes) {
  const module = new WebAssembly.Module(bytes)
  const system = systemCalls(() => python)
  /** @type {Record<string, Record<string, WebAssembly.ImportValue>>} */
  const imports = {}
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const missing = from === 'env' ? -NOT_FOUND : BAD_DESCRIPTOR
    ;(imports[from] ??= {})[name] =
      kind === 'global'
        ? new WebAssembly.Global({ value: 'i32', mutable: true })
        : (system[name] ?? (() => (/^(__syscall|fd)_/.test(name) ? missing : 0)))
  }
  /** @type {unknown} */
  const exported = new WebAssembly.Instance(module, imports).exports
  const python = /** @type {Exports} */ (exported)
  python.workLeft.value = BigInt(Number.MAX_SAFE_INTEGER)
  python.__wasm_call_ctors()
  python.Py_InitializeEx(0)

  /** @param {string} code */
  function run(code) {
    const start = python.malloc(Buffer.byteLength(code) + 1)
    Buffer.from(python.memory.buffer).write(`${code}\0`, start)
    if (python.PyRun_SimpleString(start) !== 0) throw new Error('Python could not be set up.')
    python.free(start)
  }
  run('import sys; sys.stderr = open(2, "w", buffering=1)')
  for (const name of GUEST_MODULES) {
    const source = readFileSync(join(GUEST_FOLDER, `${name}.py`), 'utf8').replaceAll('\r', '')
    run(`${name} = sys.modules["${name}"] = type(sys)("${name}")`)
    run(`exec(compile(${JSON.stringify(source)}, "<${name}>", "exec"), vars(${name}))`)
  }
  run('guest.settle()')
  const memory = new Uint8Array(python.memory.buffer, 0, python.sbrk(0))
  return memory.fill(0, Number(python.__stack_low.value), Number(python.__stack_high.value))
}

/**
 * What Python needs in order to start: a heap, an environment, and one file to read, which is its
 * library. It has no clock and no chance, so that every build makes the same image.
 * @param {() => Exports} python
 * @returns {Partial<Record<string, (...values: never[]) => unknown>>}
 */
function systemCalls(python) {
  const library = readFileSync(join(PYODIDE, 'python_stdlib.zip'))
  const memory = () => Buffer.from(python().memory.buffer)
  const isLibrary = (/** @type {number} */ path) =>
    memory().toString('utf8', path, memory().indexOf(0, path)) === LIBRARY_PATH
  let position = 0

  /** @param {number} stat */
  function describeLibrary(stat) {
    memory().fill(0, stat, stat + STAT.length)
    memory().writeUInt32LE(STAT.regularFile, stat + STAT.mode)
    memory().writeUInt32LE(library.length, stat + STAT.size)
    return 0
  }

  /**
   * Makes a call that reads or writes. It takes only the first of its buffers, as it may.
   * @param {(fd: number, buffer: Buffer) => number} move
   * @returns {(fd: number, buffers: number, count: number, moved: number) => number}
   */
  const transfer = (move) => (fd, buffers, _count, moved) => {
    const [start, length] = [memory().readUInt32LE(buffers), memory().readUInt32LE(buffers + 4)]
    memory().writeUInt32LE(move(fd, memory().subarray(start, start + length)), moved)
    return 0
  }

  return {
    /** @type {(index: number, ...values: number[]) => unknown} */
    _PyEM_TrampolineCall_JS: (index, ...values) =>
      Reflect.apply(python().__indirect_function_table.get(index), null, values),
    /** @type {(length: number) => boolean} */
    emscripten_resize_heap: (length) =>
      python().memory.grow(Math.ceil((length - memory().length) / 2 ** 16)) > 0,
    /** @type {(count: number, length: number) => number} */
    environ_sizes_get(count, length) {
      memory().writeUInt32LE(ENVIRONMENT.length, count)
      memory().writeUInt32LE(ENVIRONMENT.join('\0').length + 1, length)
      return 0
    },
    /** @type {(list: number, start: number) => number} */
    environ_get(list, start) {
      for (const [index, entry] of ENVIRONMENT.entries()) {
        memory().writeUInt32LE(start, list + 4 * index)
        start += memory().write(`${entry}\0`, start)
      }
      return 0
    },
    /** @type {(start: number, length: number) => number} */
    random_get: (start, length) => (memory().fill(0, start, start + length), 0),
    /** @type {(clock: number, precision: bigint, time: number) => number} */
    clock_time_get: (_clock, _precision, time) => (memory().writeBigInt64LE(0n, time), 0),
    /** @type {(path: number, stat: number) => number} */
    __syscall_stat64: (path, stat) => (isLibrary(path) ? describeLibrary(stat) : -NOT_FOUND),
    /** @type {(fd: number, stat: number) => number} */
    __syscall_fstat64: (fd, stat) => (fd === LIBRARY_FD ? describeLibrary(stat) : -NOT_FOUND),
    /** @type {(folder: number, path: number) => number} */
    __syscall_openat: (_folder, path) => (
      (position = 0),
      isLibrary(path) ? LIBRARY_FD : -NOT_FOUND
    ),
    __syscall_fcntl64: (/** @type {number} */ fd) => (fd === LIBRARY_FD ? 0 : -BAD_DESCRIPTOR),
    __syscall_getcwd: (/** @type {number} */ start) => memory().write('/\0', start),
    fd_close: () => 0,
    /** @type {(fd: number, offset: bigint, from: number, reached: number) => number} */
    fd_seek(fd, offset, from, reached) {
      if (fd !== LIBRARY_FD) return BAD_DESCRIPTOR
      position = ([0, position, library.length][from] ?? 0) + Number(offset)
      memory().writeBigInt64LE(BigInt(position), reached)
      return 0
    },
    fd_read: transfer((_fd, buffer) => {
      const length = library.subarray(position).copy(buffer)
      position += length
      return length
    }),
    fd_write: transfer((_fd, buffer) => (process.stderr.write(buffer.toString()), buffer.length)),
  }
}
