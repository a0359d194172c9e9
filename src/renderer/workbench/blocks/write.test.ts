import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { KINDS, partsOf } from '../../ui/blocks/kinds'
import { block, blocksOf } from '../../ui/blocks/program'
import { readBlocks } from '../../ui/blocks/read'
import { tidyField } from './typed-fields'
import { writeJavaScript } from './write-javascript'
import { writePython } from './write-python'

const typed = (field) =>
  fc
    .oneof(fc.constantFrom('a', 'b', 'i', 'if', '1, x', '"\\'), fc.string({ unit: 'binary' }))
    .map((text) => tidyField(field, text) ?? 'a')

function fieldOf(field) {
  if (typeof field !== 'string') return fc.constantFrom(...field.map(([, value]) => value))
  return field === 'number' ? fc.integer().map(String) : typed(field === 'label' ? 'name' : field)
}

/** Any blocks that fit together, however senseless. */
function blockOf(roles, depth) {
  const kinds = Object.keys(KINDS).filter(
    (kind) => kind !== 'start' && roles.includes(KINDS[kind].role),
  )
  const value =
    depth > 0
      ? fc.option(blockOf(['value', 'question'], depth - 1), { nil: undefined })
      : fc.constant(undefined)
  const stack =
    depth > 0 ? fc.array(blockOf(['statement'], depth - 1), { maxLength: 3 }) : fc.constant([])
  return fc.constantFrom(...kinds).chain((kind) => {
    const look = KINDS[kind]
    const spaces = partsOf(look).filter(({ type }) => type === 'value' || type === 'question')
    const body = look.role === 'top' || look.layout.endsWith('{}') ? stack : fc.constant([])
    return fc
      .tuple(fc.tuple(...look.fields.map(fieldOf)), fc.tuple(...spaces.map(() => value)), body)
      .map((parts) => block(kind, ...parts))
  })
}

const stacks = fc.array(blockOf(['statement'], 3), { minLength: 1, maxLength: 4 })
const programs = fc.record({
  main: stacks,
  functions: fc.array(blockOf(['top'], 3), { maxLength: 2 }),
  strays: fc.array(fc.oneof(stacks, fc.tuple(blockOf(['value', 'question'], 2))), { maxLength: 2 }),
})

const programOf = (code) => readBlocks(code).value.program
const again = (code) => writeJavaScript(programOf(code)).text

describe('blocks as JavaScript', () => {
  it('come back whole from the text that is saved', () => {
    const kindsOf = (program) =>
      blocksOf(program).filter(({ kind }) => KINDS[kind].role === 'statement').length
    fc.assert(
      fc.property(programs, (program) => {
        const { text } = writeJavaScript(program)
        const back = readBlocks(text)
        expect(back.error, text).toBeUndefined()
        expect(kindsOf(back.value.program)).toBe(kindsOf(program))
        const settled = again(text)
        expect(again(settled)).toBe(settled)
      }),
      { numRuns: 300 },
    )
  })

  it.each([
    'if (a()) {\n  b();\n} else if (!(c() || d()) && e()) {\n} else {\n  f(1 - (2 - 3), "x");\n}\n',
    'while (a()) {\n  let n = 0;\n  n++;\n}\nwhile (b()) {\n  let n = 1;\n}\n',
    'if (a()) {\n  var n = 1;\n} else {\n  n = 2;\n}\nb(n);\n',
    'for (let i = far(); i > 0; i--) {\n  a();\n}\n',
    'a();\n\n// Not running:\n// while (__) {\n//   b();\n// }\n\n// Not running:\n// (c())\n',
  ])('keep %j as it is', (code) => {
    expect(again(code)).toBe(code)
  })

  it('keep a function’s own variable apart from the main program’s', () => {
    expect(again('function f() { let n = 1; g(n) }\nlet n = 2; f()')).toBe(
      'function f() {\n  let n2 = 1;\n  g(n2);\n}\n\nlet n = 2;\nf();\n',
    )
  })

  it.each([
    ['while (a()) { break }', 'There is no block for `break`.'],
    ['let n = 1\nif (a()) { let n = 2 }', 'There is no block for `let n = 2`.'],
    ['moveRight(', 'It has a mistake that only text can have.'],
    ['a();'.repeat(1001), 'It would take over 1,000 blocks.'],
  ])('say why a text cannot be blocks (%#)', (code, reason) => {
    expect(readBlocks(code).error).toBe(reason)
  })
})

describe('blocks as Python', () => {
  it.each([
    ['while (!inFront() === true) {}', 'while (not in_front()) == True:\n    pass\n'],
    ['for (let n = 3; n >= 1; n--) go(n)', 'for n in range(3, 1 - 1, -1):\n    go(n)\n'],
    ['let len = look().maxHealth', 'len_ = look()["max_health"]\n'],
    ['go(Math.floor(Math.random() * 4))', 'import random\n\ngo(random.randrange(4))\n'],
    ['function f() { n++ }\nlet n = 0', 'def f():\n    global n\n    n += 1\n\nn = 0\n'],
  ])('say %j as %j', (code, python) => {
    expect(writePython(programOf(code)).text).toBe(python)
  })
})
