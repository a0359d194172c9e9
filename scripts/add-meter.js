import { BinaryReader, OperatorCodeNames } from 'wasmparser'

/** @import { IImportEntry, IOperatorInformation, ISectionInformation } from 'wasmparser' */

// The library's own enums are `const`, which only a TypeScript compiler can import.
const [AT_SECTION, AT_IMPORT, AT_FUNCTION, AT_OPERATOR] = [3, 12, 28, 30]
const [IMPORTS, GLOBALS, EXPORTS, CODE] = [2, 6, 7, 10]
const [I32, I64, MUTABLE, NO_RESULT, A_GLOBAL] = [0x7f, 0x7e, 1, 0x40, 3]

/** The module runs a little as it is loaded, before anyone can give it work. */
const FIRST_WORK = encodeNumber(2 ** 30)
/** Copying or filling 32 bytes takes about as long as one round of a loop. */
const BYTES_SHIFT = 5

/** The work that is left, and a place to keep the length of a copy while it is charged for. */
const NEW_GLOBALS = [
  assemble(`${I64} ${MUTABLE} i64.const ${FIRST_WORK.join(' ')} end`),
  assemble(`${I32} ${MUTABLE} i32.const 0 end`),
]

/** @param {number} first The index of the first of `NEW_GLOBALS`. */
function chargesFor(first) {
  const [work, length] = [encodeNumber(first).join(' '), encodeNumber(first + 1).join(' ')]
  return {
    /** Takes one unit of work, and traps if there was none left. */
    one: assemble(`
      global.get ${work}  i64.const 1  i64.sub  global.set ${work}
      global.get ${work}  i64.const 0  i64.lt_s  if ${NO_RESULT}  unreachable  end`),
    /** Takes work for the length that is on top of the stack, and leaves the length there. */
    bytes: assemble(`
      global.set ${length}  global.get ${work}
      global.get ${length}  i32.const ${BYTES_SHIFT}  i32.shr_u  i64.extend_i32_u
      i64.sub  global.set ${work}  global.get ${length}`),
  }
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
  // Imported globals are numbered first. Of its own, Emscripten's first is the stack pointer.
  let [stackPointer, workLeft] = [0, 0]
  while (advance(reader) === AT_SECTION) {
    /** @type {number} */
    const id = /** @type {ISectionInformation} */ (reader.result).id
    const start = reader.position
    /** @type {Uint8Array | undefined} */
    let contents
    if (id === IMPORTS) stackPointer = countImportedGlobals(reader)
    else if (id === CODE) contents = meterFunctions(reader, chargesFor(workLeft))
    else {
      reader.skipSection()
      reader.read()
    }
    contents ??= bytes.subarray(start, reader.position)
    if (id === GLOBALS) {
      workLeft = stackPointer + decodeNumber(contents)
      contents = extend(contents, NEW_GLOBALS)
    } else if (id === EXPORTS) {
      const added = [exportOf('stackPointer', stackPointer), exportOf('workLeft', workLeft)]
      contents = extend(contents, added)
    }
    parts.push(Uint8Array.of(id), withLength(contents))
  }
  return Buffer.concat(parts)
}

/** @param {BinaryReader} reader It has just begun the section of imports. */
function countImportedGlobals(reader) {
  let count = 0
  while (advance(reader) === AT_IMPORT) {
    /** @type {number} */
    const kind = /** @type {IImportEntry} */ (reader.result).kind
    if (kind === A_GLOBAL) count++
  }
  return count
}

/**
 * Gives a section with more entries at its end.
 * @param {Uint8Array} section
 * @param {number[][]} entries
 */
function extend(section, entries) {
  const count = encodeNumber(decodeNumber(section) + entries.length)
  const own = section.subarray(afterNumber(section, 0))
  return Buffer.concat([count, own, Buffer.from(entries.flat())])
}

/**
 * @param {BinaryReader} reader It has just begun the section of code.
 * @param {ReturnType<typeof chargesFor>} charges
 */
function meterFunctions(reader, charges) {
  const { data } = reader
  const functions = []
  let start = afterNumber(data, reader.position)
  while (advance(reader) === AT_FUNCTION) {
    // The reader has just read the function's local variables.
    const code = [...data.subarray(afterNumber(data, start), reader.position), ...charges.one]
    start = reader.position
    while (advance(reader) === AT_OPERATOR) {
      const operator = OperatorCodeNames[/** @type {IOperatorInformation} */ (reader.result).code]
      if (operator === 'memory.copy' || operator === 'memory.fill') code.push(...charges.bytes)
      while (start < reader.position) code.push(data[start++] ?? 0)
      if (operator === 'loop') code.push(...charges.one)
    }
    functions.push(withLength(Buffer.from(code)))
  }
  return Buffer.concat([encodeNumber(functions.length), ...functions])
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
  return [...withLength(Buffer.from(name)), A_GLOBAL, ...encodeNumber(global)]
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

/** @param {Uint8Array} bytes They begin with the number. */
function decodeNumber(bytes) {
  const digits = bytes.subarray(0, afterNumber(bytes, 0))
  return digits.reduceRight((number, byte) => number * 128 + (byte % 128), 0)
}

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 */
function afterNumber(bytes, start) {
  return start + bytes.subarray(start).findIndex((byte) => byte < 128) + 1
}

export { afterNumber, assemble, decodeNumber, encodeNumber, extend, withLength }
