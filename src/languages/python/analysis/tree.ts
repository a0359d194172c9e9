import { toUtf8 } from '../../../base/bytes'
import type { CommandInfo } from '../../../games/kit/course'
import { contains, lineAround } from '../../../judge/advice/finding'
import { NO_SITE } from '../../../judge/footprints'
import type { Span } from '../../../shared/programs'

interface Common extends Span {
  /** Each statement has one, and so has each call of a command. */
  readonly site?: number
  readonly parent?: Node
  readonly children: readonly Node[]
}

interface Branches {
  readonly body: readonly Node[]
  readonly orelse: readonly Node[]
}

/** The parts of Python's `ast` that are looked into, under its own names. */
export type Node = Common &
  (
    | { readonly node: 'Module' | 'ClassDef'; readonly body: readonly Node[] }
    | { readonly node: 'FunctionDef'; readonly name: string; readonly body: readonly Node[] }
    | ({ readonly node: 'If' | 'While'; readonly test: Node } & Branches)
    | ({ readonly node: 'For'; readonly target: Node; readonly iter: Node } & Branches)
    | { readonly node: 'IfExp'; readonly test: Node }
    | { readonly node: 'Assign'; readonly targets: readonly Node[]; readonly value: Node }
    | { readonly node: 'AugAssign' | 'AnnAssign' | 'NamedExpr'; readonly target: Node }
    | { readonly node: 'Return'; readonly value: Node | null }
    | { readonly node: 'Expr' | 'Subscript'; readonly value: Node }
    | { readonly node: 'Attribute'; readonly value: Node; readonly attr: string }
    | { readonly node: 'Global' | 'Nonlocal'; readonly names: readonly string[] }
    | { readonly node: 'Call'; readonly func: Node; readonly args: readonly Node[] }
    | { readonly node: 'Name'; readonly id: string; readonly ctx: 'Load' | 'Store' | 'Del' }
    | { readonly node: 'arg'; readonly arg: string }
    | { readonly node: 'Constant'; readonly value: string | number | boolean | null }
    | { readonly node: 'BoolOp' | 'BinOp' | 'UnaryOp'; readonly op: string }
    | { readonly node: 'Compare'; readonly ops: readonly string[] }
    | {
        readonly node: 'Break' | 'Continue' | 'Pass' | 'Raise' | 'Assert' | 'Import' | 'ImportFrom'
      }
    | {
        readonly node: 'Lambda' | 'List' | 'Tuple' | 'Yield' | 'Try' | 'arguments' | 'comprehension'
      }
  )

export type Of<Kind extends Node['node']> = Node & { readonly node: Kind }

export const is = <const Kind extends Node['node']>(
  node: Node | null | undefined,
  ...kinds: Kind[]
): node is Of<Kind> => (kinds as string[]).includes(node?.node ?? '')

/** A level's commands, by their names in Python. */
export type Commands = ReadonlyMap<string, CommandInfo>

/** A program that has been parsed for a level. */
export interface Reading {
  readonly tree: Tree
  readonly commands: Commands
}

/** A name of the program's own, in one function or at the top. */
export interface Variable {
  readonly name: string
  readonly scope: Node
  /** The names, parameters and `def`s that stand for it, in order. */
  readonly mentions: Node[]
  /** The last `def` of this name. */
  definition?: Of<'FunctionDef'>
}

type RawNode = Record<string, unknown> &
  Partial<Record<'lineno' | 'col_offset' | 'end_lineno' | 'end_col_offset', number>>

const isRawNode = (value: unknown): value is RawNode =>
  typeof value === 'object' && value !== null && 'node' in value

export const nameOf = (node: Node): string | undefined =>
  is(node, 'Name')
    ? node.id
    : is(node, 'arg')
      ? node.arg
      : is(node, 'FunctionDef')
        ? node.name
        : undefined

export const isRead = (node: Node): node is Of<'Name'> => is(node, 'Name') && node.ctx === 'Load'
export const isCalled = (node: Node): boolean =>
  is(node.parent, 'Call') && node.parent.func === node
/** Such as `wait` for `wait()`. */
export const calledName = (node: Node): string | undefined =>
  is(node, 'Call') ? nameOf(node.func) : undefined
export const spanOf = ({ from, to }: Span): Span => ({ from, to })
export const parametersOf = (own: Node): Node[] =>
  own.children
    .find((child) => is(child, 'arguments'))
    ?.children.filter((child) => is(child, 'arg')) ?? []

export function enclosing<const Kind extends Node['node']>(
  node: Node,
  ...kinds: Kind[]
): Of<Kind> | undefined {
  let outer = node.parent
  while (outer && !is(outer, ...kinds)) outer = outer.parent
  return outer
}

/** A `def` begins with its keyword, and a parameter may end with its type. */
export function placeOfName(text: string, node: Node, name: string): Span {
  const from = text.indexOf(name, node.from + (is(node, 'FunctionDef') ? 'def'.length : 0))
  return { from, to: from + name.length }
}

/** A node and all that is inside it, the outer first. */
export function within(node: Node): Node[] {
  const nodes = [node]
  for (const each of nodes) for (const child of each.children) nodes.push(child)
  return nodes
}

/** A program's syntax tree, with offsets into its text and the variables that its names stand for. */
export class Tree {
  readonly root: Of<'Module'>
  /** In the order of the text. */
  readonly nodes: readonly Node[]
  readonly sites: Span[] = []
  readonly depth: number
  readonly variables: Variable[] = []
  readonly #lines: readonly { readonly from: number; readonly columns?: readonly number[] }[]
  readonly #variableOf = new Map<Node, Variable>()

  constructor(
    json: string,
    readonly text: string,
  ) {
    this.#lines = Array.from(text.matchAll(/(?<=^|\n)[^\n]*/g), ({ 0: line, index }) => ({
      from: index,
      columns: /[^\0-\x7f]/.test(line) ? columnsOfBytes(line) : undefined,
    }))
    const root = JSON.parse(json) as RawNode
    const waiting = [{ raw: Object.assign(root, { from: 0, to: text.length }), depth: 0 }]
    for (const { raw, depth } of waiting) {
      const children = Object.entries(raw).flatMap(([key, value]) =>
        key === 'parent' ? [] : [value].flat().filter(isRawNode),
      )
      raw.children = children
      for (const child of children) {
        const { lineno, col_offset = 0, end_lineno = 0, end_col_offset = 0 } = child
        const span = lineno
          ? {
              from: this.offsetOf(lineno, col_offset),
              to: this.offsetOf(end_lineno, end_col_offset),
            }
          : spanOf(raw)
        waiting.push({ raw: Object.assign(child, span, { parent: raw }), depth: depth + 1 })
      }
    }
    this.root = root as unknown as Of<'Module'>
    this.depth = waiting.at(-1)?.depth ?? 0
    this.nodes = within(this.root).sort((a, b) => a.from - b.from)
    for (const node of this.nodes)
      if (node.site !== undefined) this.sites[node.site] = this.headOf(node)
    this.#findVariables()
  }

  /** Python counts lines from 1, and columns in bytes from 0. */
  offsetOf(line: number, bytes: number): number {
    const { from, columns } = this.#lines[line - 1] ?? { from: this.text.length }
    return from + (columns?.[bytes] ?? bytes)
  }

  /** The innermost site that holds all of a place in Python's terms. */
  siteAt([line = 0, column = 0, lastLine = 0, lastColumn = 0]: readonly number[]): number {
    const from = this.offsetOf(line, column)
    const place = { from, to: Math.max(from, this.offsetOf(lastLine, lastColumn)) }
    const holds = (node: Node) => node.site !== undefined && contains(node, place)
    return this.nodes.findLast(holds)?.site ?? NO_SITE
  }

  textOf({ from, to }: Span): string {
    return this.text.slice(from, to)
  }

  /** The part of a statement that is lit while it runs: for one with a body, what comes before. */
  headOf(node: Node): Span {
    const last = is(node, 'If', 'While') ? node.test : is(node, 'For') ? node.iter : undefined
    if (last) return { from: node.from, to: this.text.indexOf(':', last.to) + 1 }
    const hasBody = 'body' in node || 'cases' in node
    return hasBody ? { from: node.from, to: lineAround(this.text, node.from).to } : spanOf(node)
  }

  /** It is `undefined` for a command, a built-in, or a name that nothing makes. */
  variableOf(node: Node): Variable | undefined {
    return this.#variableOf.get(node)
  }

  /** The program's own function that a name stands for. */
  functionOf(name: Node): Of<'FunctionDef'> | undefined {
    return this.variableOf(name)?.definition
  }

  isElif(node: Node): boolean {
    return is(node, 'If') && this.text.startsWith('elif', node.from)
  }

  #findVariables(): void {
    const scopeOf = (node: Node) =>
      enclosing(node, 'FunctionDef', 'Lambda', 'ClassDef') ?? this.root
    /** In each scope, a name stands for a variable, or says that it is an outer scope's. */
    const scopes = new Map<Node, Map<string, Variable | 'Global' | 'Nonlocal'>>()
    function namesIn(scope: Node) {
      const names = scopes.get(scope) ?? new Map<string, Variable | 'Global' | 'Nonlocal'>()
      scopes.set(scope, names)
      return names
    }

    for (const node of this.nodes) {
      if (is(node, 'Global', 'Nonlocal'))
        for (const name of node.names) namesIn(scopeOf(node)).set(name, node.node)
      const name = nameOf(node)
      if (name === undefined || isRead(node)) continue
      const scope = namesIn(scopeOf(node)).get(name) === 'Global' ? this.root : scopeOf(node)
      const known = namesIn(scope).get(name)
      if (known && !(known === 'Global' && scope === this.root)) continue
      const variable = { name, scope, mentions: [] }
      namesIn(scope).set(name, variable)
      this.variables.push(variable)
    }
    for (const node of this.nodes) {
      const name = nameOf(node)
      for (let scope = name === undefined ? undefined : scopeOf(node); scope && name;) {
        const found = scopes.get(scope)?.get(name)
        if (typeof found === 'object') {
          found.mentions.push(node)
          if (is(node, 'FunctionDef')) found.definition = node
          this.#variableOf.set(node, found)
          break
        }
        scope = scope === this.root ? undefined : found === 'Global' ? this.root : scopeOf(scope)
      }
    }
  }
}

/** For each count of bytes into a line, how far that is in the line's own units. */
function columnsOfBytes(line: string): number[] {
  const columns: number[] = []
  let column = 0
  for (const character of line) {
    for (let left = toUtf8(character).length; left > 0; left--) columns.push(column)
    column += character.length
  }
  return [...columns, column]
}
