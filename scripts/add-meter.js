import { BinaryReader, OperatorCodeNames } from 'wasmparser'

/** @import { IOperatorInformation, ISectionInformation } from 'wasmparser' */

// The library's own enums are `const`, which only a TypeScript compiler can import.
const [AT_SECTION, AT_FUNCTION, AT_OPERATOR] = [3, 28, 30]
const [GLOBALS, EXPORTS, CODE] = [6, 7, 10]

// Emscripten's only global is the stack pointer. The other two are added here.
const [STACK_POINTER, WORK_LEFT, BYTES_TO_MOVE] = [0, 1, 2]
const [I32, I64, MUTABLE, NO_RESULT, A_GLOBAL] = [0x7f, 0x7e, 1, 0x40, 3]
/** The module runs a little as it is loaded, before anyone can give it work. */
const FIRST_WORK = encodeNumber(2 ** 30)
/** Copying or filling 32 bytes takes about as long as one round of a loop. */
const BYTES_SHIFT = 5

/** Takes one unit of work, and traps if there was none left. */
const CHARGE_ONE = assemble(`
  global.get ${WORK_LEFT}  i64.const 1  i64.sub  global.set ${WORK_LEFT}
  global.get ${WORK_LEFT}  i64.const 0  i64.lt_s  if ${NO_RESULT}  unreachable  end`)

/** Takes work for the length that is on top of the stack, and leaves the length there. */
const CHARGE_BYTES = assemble(`
  global.set ${BYTES_TO_MOVE}  global.get ${WORK_LEFT}
  global.get ${BYTES_TO_MOVE}  i32.const ${BYTES_SHIFT}  i32.shr_u  i64.extend_i32_u
  i64.sub  global.set ${WORK_LEFT}  global.get ${BYTES_TO_MOVE}`)

/** @type {Partial<Record<number, number[][]>>} */
const NEW_ENTRIES = {
  [GLOBALS]: [
    assemble(`${I64} ${MUTABLE} i64.const ${FIRST_WORK.join(' ')} end`),
    assemble(`${I32} ${MUTABLE} i32.const 0 end`),
  ],
  [EXPORTS]: [exportOf('stackPointer', STACK_POINTER), exportOf('workLeft', WORK_LEFT)],
}

/**
 * Makes an Emscripten module count its own work: each call, each round of a loop, and the bytes
 * that it moves. It exports the count as `workLeft`, and traps when that falls below zero. It also
 * exports its `stackPointer`, which a trap leaves where it was.
 * @param {Uint8Array} module
 */
export function addMeter(module) {
  const bytes = new Uint8Array(module)
  const reader = new BinaryReader()
  reader.setData(bytes.buffer, 0, bytes.length)
  reader.read()
  const parts = [bytes.subarray(0, reader.position)]
  while (advance(reader) === AT_SECTION) {
    /** @type {number} */
    const id = /** @type {ISectionInformation} */ (reader.result).id
    const contents = id === CODE ? meterFunctions(reader) : extend(reader, NEW_ENTRIES[id] ?? [])
    parts.push(Uint8Array.of(id), withLength(contents))
  }
  return Buffer.concat(parts)
}

/**
 * Gives the section that the reader has just begun, with more entries at its end.
 * @param {BinaryReader} reader
 * @param {number[][]} entries
 */
function extend(reader, entries) {
  const start = reader.position
  reader.skipSection()
  reader.read()
  const contents = reader.data.subarray(start, reader.position)
  if (entries.length === 0) return contents
  // A count below 128 takes one byte.
  const count = (contents[0] ?? 0) + entries.length
  if (count >= 128) throw new Error('The module has too many globals or exports to add a meter.')
  return Buffer.concat([Uint8Array.of(count), contents.subarray(1), Buffer.from(entries.flat())])
}

/** @param {BinaryReader} reader It has just begun the section of code. */
function meterFunctions(reader) {
  const functions = []
  let start = afterNumber(reader.data, reader.position)
  while (advance(reader) === AT_FUNCTION) {
    functions.push(withLength(meterFunction(reader, afterNumber(reader.data, start))))
    start = reader.position
  }
  return Buffer.concat([encodeNumber(functions.length), ...functions])
}

/**
 * @param {BinaryReader} reader It has just read the function's local variables.
 * @param {number} start Where those begin.
 */
function meterFunction(reader, start) {
  const code = [...reader.data.subarray(start, reader.position), ...CHARGE_ONE]
  let from = reader.position
  while (advance(reader) === AT_OPERATOR) {
    const operator = OperatorCodeNames[/** @type {IOperatorInformation} */ (reader.result).code]
    if (operator === 'memory.copy' || operator === 'memory.fill') code.push(...CHARGE_BYTES)
    code.push(...reader.data.subarray(from, reader.position))
    if (operator === 'loop') code.push(...CHARGE_ONE)
    from = reader.position
  }
  return Buffer.from(code)
}

/**
 * @param {BinaryReader} reader
 * @returns {number} What the reader has come to.
 */
function advance(reader) {
  reader.read()
  return reader.state
}

/** @param {string} text Operators by name, and all else as the numbers of its bytes. */
function assemble(text) {
  const words = text.trim().split(/\s+/)
  return words.map((word) => (/^\d/.test(word) ? Number(word) : OperatorCodeNames.indexOf(word)))
}

/**
 * @param {string} name
 * @param {number} global
 */
function exportOf(name, global) {
  return [...withLength(Buffer.from(name)), A_GLOBAL, global]
}

/** @param {Uint8Array} bytes */
function withLength(bytes) {
  return Buffer.concat([encodeNumber(bytes.length), bytes])
}

/**
 * WebAssembly writes a number seven bits to a byte, and sets the eighth in all but the last.
 * @param {number} number
 * @returns {Uint8Array}
 */
function encodeNumber(number) {
  if (number < 128) return Uint8Array.of(number)
  return Uint8Array.of((number % 128) + 128, ...encodeNumber(number >>> 7))
}

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 */
function afterNumber(bytes, start) {
  return start + bytes.subarray(start).findIndex((byte) => byte < 128) + 1
}

export { afterNumber, assemble, encodeNumber, withLength }
