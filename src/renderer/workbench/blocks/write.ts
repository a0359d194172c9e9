import type { Span } from '../../../shared/programs'
import { EMPTY_SPACE } from '../../../shared/block-spelling'
import { blocksOf, isNumeral, itemsOf, nameOf, parametersOf } from '../../ui/blocks/program'
import type { Block, BlockProgram, Spans } from '../../ui/blocks/program'
import { unusedName } from '../../ui/blocks/variables'

/** A program as text, and where each of its blocks is in that. */
export interface Written {
  readonly text: string
  readonly spans: Spans
}

/** Text that remembers which block each part of it came from. */
export type Piece = string | readonly Piece[] | { readonly block: Block; readonly piece: Piece }

export const joined = (pieces: readonly Piece[], between: string): Piece =>
  pieces.map((piece, index) => (index > 0 ? [between, piece] : piece))

export function flatten(whole: Piece): Written {
  let text = ''
  const spans = new Map<string, Span>()
  function add(piece: Piece): void {
    const from = text.length
    if (typeof piece === 'string') text += piece
    else if (!('block' in piece)) piece.forEach(add)
    else {
      add(piece.piece)
      if (piece.block.id) spans.set(piece.block.id, { from, to: text.length })
    }
  }
  add(whole)
  return { text, spans }
}

/** How tightly a value holds together. One that is looser than its place needs brackets. */
export const BINDS = { or: 1, and: 2, word: 3, compare: 4, sum: 5, product: 6, sign: 7, whole: 8 }
export type Expression = readonly [Piece, binds: number]

const COUNTERS = ['i', 'j', 'k']

/** What writing JavaScript and writing Python have in common. */
export abstract class Writer {
  /** Every name in the program, and the counters of the loops that are being written. */
  readonly #taken: string[]

  constructor(protected readonly program: BlockProgram) {
    this.#taken = blocksOf(program).flatMap((each) => [nameOf(each), ...parametersOf(each)])
  }

  /** A name, or an operator or a constant as JavaScript has it, in this language. */
  protected abstract word(word: string): string
  /** The values that differ by more than a word. */
  protected abstract ownValue(block: Block): Expression

  protected value(block: Block | undefined, least = 0): Piece {
    if (!block) return EMPTY_SPACE
    const [piece, binds] = this.#expression(block)
    return binds < least ? ['(', { block, piece }, ')'] : { block, piece }
  }

  protected call(block: Block): Piece {
    const values = block.values.map((each) => this.value(each))
    return [this.word(nameOf(block)), '(', joined(values, ', '), ')']
  }

  /** Lends a name for the counter of a loop. */
  protected withCounter(write: (counter: string) => Piece): Piece {
    const taken = this.#taken
    const counter = COUNTERS.find((name) => !taken.includes(name)) ?? unusedName('i', taken)
    taken.push(counter)
    const piece = write(counter)
    taken.pop()
    return piece
  }

  #expression(block: Block): Expression {
    const field = nameOf(block)
    const [first, second] = block.values
    const between = (binds: number, left = binds): Expression => [
      [this.value(first, left), ` ${this.word(field)} `, this.value(second, binds + 1)],
      binds,
    ]
    switch (block.kind) {
      case 'answer':
        return [this.call(block), BINDS.whole]
      case 'get':
      case 'truth':
        return [this.word(field), BINDS.whole]
      case 'number':
        return [field, BINDS.sign]
      case 'text':
      case 'direction':
        return [JSON.stringify(field), BINDS.whole]
      case 'list': {
        const items = itemsOf(field).map((item) => (isNumeral(item) ? item : JSON.stringify(item)))
        return [`[${items.join(', ')}]`, BINDS.whole]
      }
      case 'item':
        return [[this.value(second, BINDS.whole), '[', this.value(first), ']'], BINDS.whole]
      case 'logic':
        return between(field === '&&' ? BINDS.and : BINDS.or)
      case 'compare':
        return between(BINDS.compare, BINDS.sum)
      case 'arithmetic':
        return between('+-'.includes(field) ? BINDS.sum : BINDS.product)
      default:
        return this.ownValue(block)
    }
  }
}
