import { MISSING_IF } from '../../../shared/block-spelling'
import { KINDS } from '../../ui/blocks/kinds'
import {
  nameOf,
  parametersOf,
  STRAY_HEADING,
  type Block,
  type BlockProgram,
} from '../../ui/blocks/program'
import { declarationsOf, isSteady } from '../../ui/blocks/variables'
import { BINDS, flatten, joined, Writer } from './write'
import type { Expression, Piece, Written } from './write'

/** This is the text that is saved and judged. `readBlocks` gives the same blocks back. */
export const writeJavaScript = (program: BlockProgram): Written =>
  flatten(new JavaScriptWriter(program).whole())

const isElse = ({ kind }: Block) => kind === 'elseIf' || kind === 'else'

class JavaScriptWriter extends Writer {
  readonly #declarations = declarationsOf(this.program)

  whole(): Piece {
    const { functions, main, strays } = this.program
    const stacks = [...functions.map((each) => [each]), main].filter(({ length }) => length > 0)
    const parts = [
      ...stacks.map((stack) => this.#stack(stack, '')),
      ...strays.map((stack) => this.#stray(stack)),
    ]
    return [joined(parts, '\n\n'), parts.length > 0 ? '\n' : '']
  }

  protected word(word: string): string {
    return word
  }

  protected ownValue(block: Block): Expression {
    const [first] = block.values
    if (block.kind === 'not') return [['!', this.value(first, BINDS.sign)], BINDS.sign]
    if (block.kind === 'random') {
      return [['Math.floor(Math.random() * ', this.value(first, BINDS.sign), ')'], BINDS.whole]
    }
    const key = block.kind === 'length' ? 'length' : nameOf(block)
    return [[this.value(first, BINDS.whole), `.${key}`], BINDS.whole]
  }

  #stray(stack: readonly Block[]): Piece {
    const [first] = stack
    const isValue = first && KINDS[first.kind].role !== 'statement'
    const { text } = flatten(isValue ? ['(', this.value(first), ')'] : this.#stack(stack, ''))
    return `${STRAY_HEADING}\n${text.replace(/^/gm, '// ')}`
  }

  #stack(stack: readonly Block[], indent: string): Piece {
    return stack.map((block, index) => {
      const above = stack[index - 1]?.kind
      const piece = this.#statement(block, indent)
      if (isElse(block) && (above === 'if' || above === 'elseIf')) return [' ', { block, piece }]
      const lead = isElse(block) ? `if (${MISSING_IF}) {} ` : ''
      return [above ? '\n' : '', indent, { block, piece: [lead, piece] }]
    })
  }

  #statement(block: Block, indent: string): Piece {
    const name = nameOf(block)
    const [first, second] = block.values
    const value = this.value(first)
    const around = (...head: Piece[]): Piece => [
      [head, ' {\n'],
      block.body.length > 0 ? [this.#stack(block.body, `${indent}  `), '\n'] : '',
      `${indent}}`,
    ]
    switch (block.kind) {
      case 'function':
      case 'functionWith':
        return around(`function ${name}(${parametersOf(block).join(', ')})`)
      case 'while':
      case 'if':
        return around(`${block.kind} (`, value, ')')
      case 'elseIf':
        return around('else if (', value, ')')
      case 'else':
        return around('else')
      case 'repeat':
        // Counting down works the number out only once, which is what the block promises.
        return this.withCounter((i) =>
          isSteady(block, this.program.functions)
            ? around(`for (let ${i} = 0; ${i} < `, this.value(first, BINDS.sum), `; ${i}++)`)
            : around(`for (let ${i} = `, value, `; ${i} > 0; ${i}--)`),
        )
      case 'count': {
        const sign = block.fields[1] ?? '<='
        const test = [`${name} ${sign} `, this.value(second, BINDS.sum)]
        const step = name + (sign.startsWith('<') ? '++' : '--')
        return around(`for (let ${name} = `, value, '; ', test, `; ${step})`)
      }
      case 'forEach':
        return around(`for (let ${name} of `, value, ')')
      case 'set': {
        const keyword = this.#declarations.get(block)
        return [keyword ? `${keyword} ` : '', `${name} = `, value, ';']
      }
      case 'change': {
        const by = first?.kind === 'number' && nameOf(first)
        if (by === '1' || by === '-1') return name + (by === '1' ? '++;' : '--;')
        return [`${name} += `, value, ';']
      }
      case 'push':
        return [`${name}.push(`, value, ');']
      case 'return':
        return first ? ['return ', value, ';'] : 'return;'
      case 'print':
        return ['console.log(', value, ');']
      default:
        return [this.call(block), ';']
    }
  }
}
