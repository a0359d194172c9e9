import loadEmscripten from '@jitl/quickjs-wasmfile-release-sync/emscripten-module'
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi'
import { QuickJSWASMModule } from 'quickjs-emscripten-core'
import type {
  EmscriptenModuleCallbacks,
  JSValuePointer,
  OwnedHeapCharPointer,
  QuickJSEmscriptenModule,
} from 'quickjs-emscripten-core'

/** The host's end of `Tell` in guest.ts. */
export type Hear = (topic: string, site: number, text: string, detail: string) => string | undefined

export type Allocator = Pick<QuickJSEmscriptenModule, '_malloc' | '_free'>

/** What C gives when it has no memory left, or a value will not turn into text. */
const NULL = 0
const UNDEFINED = NULL as JSValuePointer

/** One instance of QuickJS, in which any host function is `hear`. Its memory must never grow. */
export async function loadQuickJs(
  wasmMemory: WebAssembly.Memory,
  hear: Hear,
): Promise<{ module: QuickJSWASMModule; allocator: Allocator }> {
  // Its complaints would reach the user's terminal. Each also comes as an exception.
  const options = { wasmMemory, printErr: () => undefined }
  const emscripten = await loadEmscripten(options)
  emscripten.type = 'sync'
  const ffi = new QuickJSFFI(emscripten)
  const module = new QuickJSWASMModule(emscripten, ffi)
  const memory = Buffer.from(wasmMemory.buffer)
  emscripten.callbacks.callFunction = callDirectly(ffi, emscripten, memory, hear)
  return { module, allocator: emscripten }
}

/** The library wraps each call in new generators and handles, which took a third of a bot's time. */
function callDirectly(
  ffi: QuickJSFFI,
  allocator: Allocator,
  memory: Buffer,
  hear: Hear,
): EmscriptenModuleCallbacks['callFunction'] {
  return (_asyncify, context, _this, _count, values) => {
    const valueAt = (index: number) => ffi.QTS_ArgvGetJSValueConstPointer(values, index)
    function textAt(index: number): string {
      const characters = ffi.QTS_GetString(context, valueAt(index))
      const text = readText(memory, characters)
      ffi.QTS_FreeCString(context, characters)
      return text
    }

    const reply = hear(textAt(0), ffi.QTS_GetFloat64(context, valueAt(1)), textAt(2), textAt(3))
    if (reply === undefined) return UNDEFINED
    const characters = allocator._malloc(Buffer.byteLength(reply) + 1) as OwnedHeapCharPointer
    if (characters === NULL) return UNDEFINED
    memory[characters + memory.write(reply, characters)] = 0
    const text = ffi.QTS_NewString(context, characters)
    allocator._free(characters)
    return text
  }
}

function readText(memory: Buffer, start: number): string {
  if (start === NULL) return ''
  let end = start
  while (memory[end]) end++
  return memory.toString('utf8', start, end)
}
