// The build's half of src/languages/javascript/engine/spare-stacks.ts, which says what this is for.
import {
  afterNumber,
  assemble,
  decodeNumber,
  encodeNumber,
  extend,
  withLength,
} from './add-meter.js'

const [TYPES, IMPORTS, FUNCTIONS, TABLES, GLOBALS, EXPORTS, CODE] = [1, 2, 3, 4, 6, 7, 10]
const [A_FUNCTION, A_TABLE, A_GLOBAL] = [0, 1, 3]
const [I32, I64, FUNCTION_TYPE, FUNCTION_REFERENCE, NO_RESULT] = [0x7f, 0x7e, 0x60, 0x70, 0x40]
const HEADER = [0, ...Buffer.from('asm'), 1, 0, 0, 0]

/** The type of `JS_CallInternal`, which QuickJS enters once for each call in a program. */
const CALL_TYPE = [FUNCTION_TYPE, 7, I32, I64, I64, I64, I32, I32, I32, 1, I64]
const PASS_ARGUMENTS = [0, 1, 2, 3, 4, 5, 6].map((index) => `local.get ${index}`).join(' ')

/**
 * A second module. WebAssembly's tables and new stacks take only its own functions, so this gives
 * `switchStack` back as one, and gives a `run` that keeps the interpreter's answer in `result`.
 */
const LINK = Buffer.concat([
  Buffer.from(HEADER),
  section(TYPES, list([CALL_TYPE])),
  section(
    IMPORTS,
    list(
      ['switchStack', 'interpret'].map((name) => [...text('host'), ...entry(name, A_FUNCTION, 0)]),
    ),
  ),
  section(FUNCTIONS, list([[0]])),
  section(GLOBALS, list([assemble(`${I64} 1 i64.const 0 end`)])),
  section(
    EXPORTS,
    list([
      entry('switchStack', A_FUNCTION, 0),
      entry('run', A_FUNCTION, 2),
      entry('result', A_GLOBAL, 0),
    ]),
  ),
  section(
    CODE,
    list([
      withLength(Buffer.from(assemble(`0 ${PASS_ARGUMENTS} call 1 global.set 0 global.get 0 end`))),
    ]),
  ),
])

/**
 * Makes QuickJS's interpreter hand a call over to the function in `switchTable` whenever its own
 * stack has gone below `stackEdge`. The link goes with it, as a custom section.
 * @param {Buffer} module
 */
export function addStackSwitch(module) {
  const sections = new Map(
    split(module.subarray(HEADER.length), 1).map((one) => [one[0], contentsOf(one.subarray(1))]),
  )
  /** @param {number} id */
  const read = (id) => sections.get(id) ?? Buffer.of(0)
  /** @type {(id: number, ...entries: number[][]) => number} Gives the index of the first. */
  function append(id, ...entries) {
    const count = decodeNumber(read(id))
    sections.set(id, extend(read(id), entries))
    return count
  }

  // The module has no names, but the interpreter is by far its longest function.
  const functions = split(contentsOf(read(CODE)), 0)
  const body = functions.reduce((longest, one) => (one.length > longest.length ? one : longest))
  const index = functions.indexOf(body)
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(module)))
  const type = append(TYPES, CALL_TYPE)
  const table = append(TABLES, [FUNCTION_REFERENCE, 0, 1])
  const edge = append(GLOBALS, assemble(`${I32} 1 i32.const 0 end`))
  append(
    EXPORTS,
    entry(
      'interpret',
      A_FUNCTION,
      imports.filter(({ kind }) => kind === 'function').length + index,
    ),
    entry('switchTable', A_TABLE, table),
    entry('stackEdge', A_GLOBAL, edge),
  )

  // It goes before the meter's charge, so that a call that is handed over is charged only once.
  const check = assemble(`
    global.get 0  global.get ${edge}  i32.lt_u  if ${NO_RESULT}
    ${PASS_ARGUMENTS}  i32.const 0  call_indirect ${type} ${table}  return  end`)
  const old = contentsOf(body)
  let code = contentsOf(old)
  for (let locals = decodeNumber(old); locals > 0; locals--) code = contentsOf(code).subarray(1)
  functions[index] = withLength(
    Buffer.concat([old.subarray(0, -code.length), Buffer.from(check), code]),
  )
  sections.set(CODE, list(functions))

  const patched = Buffer.concat([
    Buffer.from(HEADER),
    ...Array.from(sections, ([id = 0, contents]) => section(id, contents)),
    section(0, Buffer.concat([text('link'), LINK])),
  ])
  if (!WebAssembly.validate(patched)) throw new Error('QuickJS’s interpreter is not as expected.')
  return patched
}

/**
 * Splits a row of parts, each of which gives its length after `skip` bytes.
 * @param {Buffer} bytes
 * @param {number} skip
 */
function split(bytes, skip) {
  const parts = []
  for (let start = 0, end; start < bytes.length; start = end) {
    end = afterNumber(bytes, start + skip) + decodeNumber(bytes.subarray(start + skip))
    parts.push(bytes.subarray(start, end))
  }
  return parts
}

/** @param {Buffer} bytes They begin with a length or a count, which is left out. */
function contentsOf(bytes) {
  return bytes.subarray(afterNumber(bytes, 0))
}

/** @param {(number[] | Buffer)[]} entries */
function list(entries) {
  return Buffer.concat([encodeNumber(entries.length), ...entries.map((one) => Buffer.from(one))])
}

/** @param {string} name */
function text(name) {
  return withLength(Buffer.from(name))
}

/** @type {(name: string, kind: number, index: number) => number[]} */
function entry(name, kind, index) {
  return [...text(name), kind, ...encodeNumber(index)]
}

/** @type {(id: number, contents: Buffer) => Buffer} */
function section(id, contents) {
  return Buffer.concat([Buffer.of(id), withLength(contents)])
}
