import { parse, type AnyNode, type CallExpression, type ForStatement } from 'acorn'
import type { FunctionDeclaration, IfStatement, Options } from 'acorn'
import { fail, ok, type Result } from '../../../base/result'
import { startOf } from '../../../base/words'
import { EMPTY_SPACE, MISSING_IF } from '../../../shared/block-spelling'
import type { Span } from '../../../shared/programs'
import { DIRECTIONS, type Kind } from './kinds'
import { block, blocksOf, isNumeral, itemsOf, MAX_BLOCKS, nameOf, number } from './program'
import { STRAY_HEADING, type Block, type BlockProgram, type Spans } from './program'
import { isSteady, namesSet, unusedName, usesOf } from './variables'

export interface ReadProgram {
  readonly program: BlockProgram
  readonly spans: Spans
}

const OPTIONS: Options = { ecmaVersion: 2025, allowReturnOutsideFunction: true }
const STRAY = new RegExp(`^${STRAY_HEADING}\n((?:// .*\n?)+)`, 'gm')

const OPERATORS: Partial<Record<string, Kind>> = Object.fromEntries([
  ...['&&', '||'].map((sign) => [sign, 'logic'] as const),
  ...['===', '!==', '<', '<=', '>', '>='].map((sign) => [sign, 'compare'] as const),
  ...['+', '-', '*', '/', '%'].map((sign) => [sign, 'arithmetic'] as const),
])

/** Its message is a sentence for the learner. */
class NoBlock extends Error {}

let idsGiven = 0

/** Turns plain JavaScript into blocks. A failure is a sentence that says what no block can do. */
export function readBlocks(code: string): Result<ReadProgram, string> {
  try {
    const reader = new Reader(code)
    const strays = Array.from(code.matchAll(STRAY), ([, comments = '']) =>
      new Reader(comments.replace(/^\/\/ /gm, '')).stray(),
    )
    const program = { ...reader.whole(), strays }
    if (blocksOf(program).length <= MAX_BLOCKS) return ok({ program, spans: reader.spans })
    return fail(`It would take over ${MAX_BLOCKS.toLocaleString('en')} blocks.`)
  } catch (error) {
    if (error instanceof NoBlock) return fail(error.message)
    if (error instanceof SyntaxError) return fail('It has a mistake that only text can have.')
    if (error instanceof RangeError) return fail('It has too many things inside one another.')
    throw error
  }
}

class Reader {
  readonly spans = new Map<string, Span>()
  /** The variables that have been made so far in each pair of curly brackets that is open. */
  readonly #scopes: string[][] = []
  /** The main program's variables, which a function's own must not be taken for. */
  #shared: readonly string[] = []
  readonly #renamed = new Map<string, string>()
  #functions: Block[] = []

  constructor(private readonly code: string) {}

  whole(): Omit<BlockProgram, 'strays'> {
    const { body } = parse(this.code, OPTIONS)
    const rest = body.filter(({ type }) => type !== 'FunctionDeclaration')
    // Each half depends on the other, so the main program is read once just for its variables.
    this.#shared = namesSet(new Reader(this.code).#stack(rest))
    this.#functions = body.flatMap((node) =>
      node.type === 'FunctionDeclaration' ? this.#function(node) : [],
    )
    this.#shared = []
    return { functions: this.#functions, main: this.#stack(rest) }
  }

  /** A stray value is written in round brackets, which no statement is. */
  stray(): Block[] {
    const { body } = parse(this.code, OPTIONS)
    const [first] = body
    const isValue = first?.type === 'ExpressionStatement' && this.code.startsWith('(')
    return isValue ? [this.#value(first.expression) ?? this.#refuse(first)] : this.#stack(body)
  }

  #refuse(node: AnyNode): never {
    const [line = ''] = this.#textOf(node).split('\n')
    throw new NoBlock(`There is no block for \`${startOf(line, 40).replaceAll('`', '’')}\`.`)
  }

  #textOf({ start, end }: AnyNode): string {
    return this.code.slice(start, end)
  }

  #at({ start, end }: { start: number; end: number }, made: Block): Block {
    const id = `read-${++idsGiven}`
    this.spans.set(id, { from: start, to: end })
    return { ...made, id }
  }

  #name(node: AnyNode): string {
    if (node.type !== 'Identifier') return this.#refuse(node)
    return this.#renamed.get(node.name) ?? node.name
  }

  #function(node: FunctionDeclaration): Block {
    if (node.async || node.generator) this.#refuse(node)
    const parameters = node.params.map((each) => this.#name(each))
    const fields = parameters.length > 0 ? [node.id.name, parameters.join(', ')] : [node.id.name]
    const body = this.#body(node.body, parameters)
    this.#renamed.clear()
    return this.#at(node, block(fields[1] ? 'functionWith' : 'function', fields, [], body))
  }

  #body(node: AnyNode, given: string[] = []): Block[] {
    return this.#stack(node.type === 'BlockStatement' ? node.body : [node], given)
  }

  #stack(nodes: readonly AnyNode[], given: string[] = []): Block[] {
    this.#scopes.push([...given])
    const stack = nodes.flatMap((node) => {
      if (node.type === 'EmptyStatement') return []
      if (node.type === 'IfStatement') return this.#branches(node, 'if')
      if (node.type !== 'VariableDeclaration') return this.#at(node, this.#statement(node))
      return node.declarations.map(({ id, init }) => {
        const value = this.#value(init ?? this.#refuse(node))
        return this.#at(node, block('set', [this.#declare(id, node)], [value]))
      })
    })
    this.#scopes.pop()
    return stack
  }

  /** Blocks cannot have one variable hide another, but a function's own can take a new name. */
  #declare(id: AnyNode, statement: AnyNode): string {
    const name = this.#textOf(id)
    if (this.#scopes.flat().includes(name)) this.#refuse(statement)
    this.#scopes.at(-1)?.push(name)
    if (this.#shared.includes(name)) {
      this.#renamed.set(name, unusedName(name, this.code.match(/[\p{L}\d_$]+/gu) ?? []))
    }
    return this.#name(id)
  }

  #branches(node: IfStatement, kind: 'if' | 'elseIf'): Block[] {
    const { test, consequent, alternate } = node
    const head = block(kind, [], [this.#value(test)], this.#body(consequent))
    const isMissing = this.#textOf(test) === MISSING_IF
    const rest =
      alternate?.type === 'IfStatement'
        ? this.#branches(alternate, 'elseIf')
        : alternate
          ? [this.#at(alternate, block('else', [], [], this.#body(alternate)))]
          : []
    const [next, ...others] = rest
    if (isMissing && next) return [this.#at(node, next), ...others]
    return [this.#at({ start: node.start, end: consequent.end }, head), ...rest]
  }

  #statement(node: AnyNode): Block {
    switch (node.type) {
      case 'ExpressionStatement':
        return this.#action(node.expression)
      case 'WhileStatement':
        return block('while', [], [this.#value(node.test)], this.#body(node.body))
      case 'ForStatement':
        return this.#counting(node)
      case 'ForOfStatement': {
        const { left, right, body } = node
        const made = left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left
        const name = this.#name(made ?? left)
        return block('forEach', [name], [this.#value(right)], this.#body(body, [name]))
      }
      case 'ReturnStatement':
        return block('return', [], [node.argument ? this.#value(node.argument) : undefined])
      default:
        return this.#refuse(node)
    }
  }

  #counting(node: ForStatement): Block {
    const { init, test, update } = node
    const [made, other] = init?.type === 'VariableDeclaration' ? init.declarations : []
    if (!made?.init || other || test?.type !== 'BinaryExpression' || !update) this.#refuse(node)
    const name = this.#name(made.id)
    const { operator } = test
    const step = this.#action(update)
    const by = { '<': '1', '<=': '1', '>': '-1', '>=': '-1' }[operator as string]
    const counts = step.kind === 'change' && nameOf(step) === name && isNumber(step.values[0], by)
    if (!counts || this.#name(test.left) !== name) this.#refuse(node)

    const [from, to] = [this.#value(made.init), this.#value(test.right)]
    const body = this.#body(node.body, [name])
    const repeat = block('repeat', [], [operator === '>' ? from : to], body)
    const onlyRepeats =
      operator === '>'
        ? isNumber(to, '0')
        : operator === '<' && isNumber(from, '0') && isSteady(repeat, this.#functions)
    return onlyRepeats && usesOf(name, body).length === 0
      ? repeat
      : block('count', [name, operator], [from, to], body)
  }

  #action(node: AnyNode): Block {
    if (node.type === 'UpdateExpression') {
      return block('change', [this.#name(node.argument)], [number(node.operator === '++' ? 1 : -1)])
    }
    if (node.type === 'AssignmentExpression') {
      const [name, value] = [this.#name(node.left), this.#value(node.right)]
      const sign = node.operator.slice(0, -1)
      if (sign === '') return block('set', [name], [value])
      if (sign === '+') return block('change', [name], [value])
      if (sign === '-' && value?.kind === 'number') {
        return block('change', [name], [number(-Number(nameOf(value)))])
      }
      if (OPERATORS[sign] !== 'arithmetic') this.#refuse(node)
      return block('set', [name], [block('arithmetic', [sign], [block('get', [name]), value])])
    }
    if (node.type !== 'CallExpression') return this.#refuse(node)
    const { callee } = node
    if (callee.type !== 'MemberExpression' || node.arguments.length !== 1) {
      return this.#call('call', node)
    }
    const values = node.arguments.map((each) => this.#value(each))
    if (this.#textOf(callee) === 'console.log') return block('print', [], values)
    if (callee.computed || this.#textOf(callee.property) !== 'push') this.#refuse(node)
    return block('push', [this.#name(callee.object)], values)
  }

  #call(kind: Kind, node: CallExpression): Block {
    if (node.callee.type !== 'Identifier') this.#refuse(node)
    const values = node.arguments.map((each) => this.#value(each))
    return block(kind, [node.callee.name], values)
  }

  #value(node: AnyNode): Block | undefined {
    const isEmpty = node.type === 'Identifier' && node.name === EMPTY_SPACE
    return isEmpty ? undefined : this.#at(node, this.#expression(node))
  }

  #expression(node: AnyNode): Block {
    switch (node.type) {
      case 'Identifier':
        return block('get', [this.#name(node)])
      case 'Literal': {
        const { value } = node
        if (typeof value === 'number' && Number.isFinite(value)) return number(value)
        if (typeof value === 'boolean') return block('truth', [String(value)])
        if (typeof value !== 'string' || /[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)) this.#refuse(node)
        return block(DIRECTIONS.includes(value) ? 'direction' : 'text', [value])
      }
      case 'UnaryExpression': {
        const value = this.#value(node.argument)
        if (node.operator === '!') return block('not', [], [value])
        if (node.operator !== '-') this.#refuse(node)
        if (value?.kind === 'number') return number(-Number(nameOf(value)))
        return block('arithmetic', ['-'], [number(0), value])
      }
      case 'BinaryExpression':
      case 'LogicalExpression': {
        const sign = node.operator.replace(/^[=!]=$/, '$&=')
        const kind = OPERATORS[sign] ?? this.#refuse(node)
        return block(kind, [sign], [this.#value(node.left), this.#value(node.right)])
      }
      case 'ArrayExpression': {
        const items = node.elements.map((each) => (each && this.#expression(each)) ?? undefined)
        const words = items.map((item) =>
          item && fitsList(item) ? nameOf(item) : this.#refuse(node),
        )
        return block('list', [words.join(', ')])
      }
      case 'MemberExpression': {
        const whole = this.#value(node.object)
        if (node.computed) return block('item', [], [this.#value(node.property), whole])
        const key = this.#textOf(node.property)
        return key === 'length' ? block('length', [], [whole]) : block('part', [key], [whole])
      }
      case 'CallExpression': {
        const [scaled] = node.arguments
        const isRandom =
          this.#textOf(node.callee) === 'Math.floor' &&
          scaled?.type === 'BinaryExpression' &&
          `${this.#textOf(scaled.left)} ${scaled.operator}` === 'Math.random() *'
        if (isRandom) return block('random', [], [this.#value(scaled.right)])
        return this.#call('answer', node)
      }
      default:
        return this.#refuse(node)
    }
  }
}

const isNumber = (value: Block | undefined, text: string | undefined): boolean =>
  value?.kind === 'number' && nameOf(value) === text

/** Whether it means the same when it is typed between commas. */
function fitsList(item: Block): boolean {
  const text = nameOf(item)
  if (item.kind === 'number') return isNumeral(text)
  return ['text', 'direction'].includes(item.kind) && !isNumeral(text) && itemsOf(text)[0] === text
}
