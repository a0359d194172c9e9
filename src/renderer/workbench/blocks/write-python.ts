import { snakeCase } from '../../../shared/python-spelling'
import {
  nameOf,
  parametersOf,
  within,
  type Block,
  type BlockProgram,
} from '../../ui/blocks/program'
import { namesSet } from '../../ui/blocks/variables'
import { BINDS, flatten, joined, Writer } from './write'
import type { Expression, Piece, Written } from './write'

/** Stray blocks are left out. */
export const writePython = (program: BlockProgram): Written =>
  flatten(new PythonWriter(program).whole())

const INDENT = '    '

const WORDS = new Map(
  Object.entries({
    '&&': 'and',
    '||': 'or',
    '===': '==',
    '!==': '!=',
    true: 'True',
    false: 'False',
  }),
)

/** Python's own words, and the names that the written program needs. */
const RESERVED =
  /^(and|as|assert|async|def|del|elif|except|from|global|is|lambda|nonlocal|not|or|pass|raise|None|True|False|len|print|random|range)$/

class PythonWriter extends Writer {
  whole(): Piece {
    const { functions, main } = this.program
    const rollsDice = within([...functions, ...main]).some(({ kind }) => kind === 'random')
    const parts = [
      ...(rollsDice ? ['import random'] : []),
      ...functions.map((each) => this.#stack([each], '')),
      ...(main.length > 0 ? [this.#stack(main, '')] : []),
    ]
    return [joined(parts, '\n\n'), parts.length > 0 ? '\n' : '']
  }

  protected word(word: string): string {
    return WORDS.get(word) ?? (RESERVED.test(word) ? `${word}_` : snakeCase(word))
  }

  protected ownValue(block: Block): Expression {
    const [first] = block.values
    switch (block.kind) {
      case 'not':
        return [['not ', this.value(first, BINDS.word)], BINDS.word]
      case 'random':
        return [['random.randrange(', this.value(first), ')'], BINDS.whole]
      case 'length':
        return [['len(', this.value(first), ')'], BINDS.whole]
      default:
        return [[this.value(first, BINDS.whole), `["${snakeCase(nameOf(block))}"]`], BINDS.whole]
    }
  }

  #stack(stack: readonly Block[], indent: string): Piece {
    if (stack.length === 0) return `${indent}pass`
    const lines = stack.map((block) => [indent, { block, piece: this.#statement(block, indent) }])
    return joined(lines, '\n')
  }

  /** A function must say which of the main program's variables it changes. */
  #globals(block: Block): string {
    const shared = namesSet(this.program.main)
    const names = namesSet(block.body, ['set', 'change'])
      .filter((name) => shared.includes(name) && !parametersOf(block).includes(name))
      .map((name) => this.word(name))
    return names.length > 0 ? `${INDENT}global ${names.join(', ')}\n` : ''
  }

  #statement(block: Block, indent: string): Piece {
    const name = this.word(nameOf(block))
    const [first, second] = block.values
    const value = this.value(first)
    const body = () => this.#stack(block.body, indent + INDENT)
    const around = (...head: Piece[]): Piece => [head, ':\n', body()]
    switch (block.kind) {
      case 'function':
      case 'functionWith': {
        const parameters = parametersOf(block).map((each) => this.word(each))
        return [`def ${name}(${parameters.join(', ')}):\n`, this.#globals(block), body()]
      }
      case 'while':
      case 'if':
        return around(`${block.kind} `, value)
      case 'elseIf':
        return around('elif ', value)
      case 'else':
        return around('else')
      case 'repeat':
        return this.withCounter((i) => around(`for ${i} in range(`, value, ')'))
      case 'count': {
        const end = { '<=': ' + 1', '>=': ' - 1, -1', '>': ', -1' }[block.fields[1] ?? ''] ?? ''
        return around(`for ${name} in range(`, value, ', ', this.value(second, BINDS.sum), end, ')')
      }
      case 'forEach':
        return around(`for ${name} in `, value)
      case 'set':
        return [`${name} = `, value]
      case 'change':
        return [`${name} += `, value]
      case 'push':
        return [`${name}.append(`, value, ')']
      case 'return':
        return first ? ['return ', value] : 'return'
      case 'print':
        return ['print(', value, ')']
      default:
        return this.call(block)
    }
  }
}
