import type { AnyNode } from 'acorn'
import { isFunction, isJump, nameOf, reachableNodes, type FunctionNode } from './reach'
import { isLoop, type Tree, type Variable } from './tree'

/** The most values that a method such as `reduce` gives to a function that it is handed. */
const MAX_HANDED = 4

/**
 * Which parts of a program have a say in the commands that it gives. It works back from each
 * command, to the loops and functions round it and the values that those depend on.
 */
export class Influence {
  readonly reachable: ReadonlySet<AnyNode>
  /** Nodes that do something that matters. */
  readonly acting = new Set<AnyNode>()
  /** Nodes whose value matters. */
  readonly valued = new Set<AnyNode>()
  readonly variables = new Set<Variable>()

  readonly #functions = new Map<Variable, FunctionNode>()
  /** The `return`s of each function, and the `break`s and `continue`s of each loop. */
  readonly #jumps = new Map<AnyNode | undefined, AnyNode[]>()
  readonly #given = new Map<FunctionNode, AnyNode[][]>()
  /** In place of recursion, which a long chain of variables would overflow. */
  readonly #work: (() => void)[] = []

  constructor(private readonly tree: Tree) {
    this.reachable = reachableNodes(tree)
    for (const node of this.reachable) {
      if (isFunction(node)) {
        const name = nameOf(tree, node)
        if (name) this.#functions.set(name, node)
      } else if (isJump(node)) {
        const leaves = node.type === 'ReturnStatement' ? isFunction : isLoop
        const left = tree.enclosing(node, leaves)
        const jumps = this.#jumps.get(left) ?? []
        jumps.push(node)
        this.#jumps.set(left, jumps)
      } else if (node.type === 'CallExpression' && tree.isFree(node.callee)) {
        this.#act(node)
        for (const value of node.arguments) this.#value(value)
      }
    }
    for (const job of this.#work) job()
  }

  /** Where a function is called or handed on, by its name. */
  usesOf(node: FunctionNode): AnyNode[] {
    const name = nameOf(this.tree, node)
    return name ? this.#mentionsOf(name).filter((use) => this.tree.isRead(use)) : []
  }

  /** The learner's own function that a name calls or hands on. */
  functionUsedAt(name: AnyNode): FunctionNode | undefined {
    const variable = this.tree.variableOf(name)
    const idle = this.tree.parentOf(name)?.type === 'ExpressionStatement'
    return variable && this.tree.isRead(name) && !idle ? this.#functions.get(variable) : undefined
  }

  /** What the calls of a function give for one of its parameters. */
  valuesFor(node: FunctionNode, index: number): AnyNode[] {
    const given = this.#given.get(node) ?? this.#listGiven(node)
    this.#given.set(node, given)
    return given[index] ?? []
  }

  #listGiven(node: FunctionNode): AnyNode[][] {
    const given = node.params.map((): AnyNode[] => [])
    for (const use of this.usesOf(node)) {
      const call = this.tree.parentOf(use)
      if (call?.type !== 'CallExpression') continue
      const values = call.callee === use ? call.arguments : Array<AnyNode>(MAX_HANDED).fill(call)
      values.forEach((value, index) => given[index]?.push(value))
    }
    return given
  }

  #mentionsOf(variable: Variable): AnyNode[] {
    return this.tree.mentionsOf(variable).filter((node) => this.reachable.has(node))
  }

  #once<Item>(done: Set<Item>, item: Item, job: () => void): void {
    if (done.has(item)) return
    done.add(item)
    this.#work.push(job)
  }

  #act(node: AnyNode): void {
    this.#once(this.acting, node, () => {
      for (const jump of this.#jumps.get(node) ?? []) this.#act(jump)
      const parent = this.tree.parentOf(node)
      if (!parent) return
      if (isFunction(node)) {
        if (nameOf(this.tree, node)) return this.usesOf(node).forEach((use) => this.#act(use))
        if (parent.type === 'CallExpression') this.#value(parent)
      }
      const decider = deciderOf(parent)
      // A question that is asked does not make its `if` or its loop matter.
      if (decider === node) return
      if (decider) this.#value(decider)
      this.#act(parent)
    })
  }

  #value(node: AnyNode): void {
    this.#once(this.valued, node, () => {
      const variable = this.tree.variableOf(node)
      if (variable) return this.#need(variable)
      if (isFunction(node)) return this.#needResult(node)
      const callee = node.type === 'CallExpression' ? this.tree.variableOf(node.callee) : undefined
      if (callee && this.#functions.has(callee)) return this.#need(callee)
      for (const child of this.tree.childrenOf(node)) this.#value(child)
    })
  }

  #needResult(node: FunctionNode): void {
    const results = node.expression ? [node.body] : (this.#jumps.get(node) ?? [])
    for (const result of results) {
      this.#value(result)
      this.#act(result)
    }
  }

  #need(variable: Variable): void {
    this.#once(this.variables, variable, () => {
      const own = this.#functions.get(variable)
      if (own) return this.#needResult(own)
      for (const mention of this.#mentionsOf(variable)) {
        for (const source of this.#sourcesAt(mention)) {
          this.#value(source)
          this.#act(source)
        }
      }
    })
  }

  /** What gives a variable a value at one of its mentions. */
  #sourcesAt(mention: AnyNode): AnyNode[] {
    let inner = mention
    for (const outer of this.tree.ancestorsOf(mention)) {
      if (isFunction(outer)) {
        const index = outer.params.findIndex((parameter) => parameter === inner)
        return index < 0 ? [] : this.valuesFor(outer, index)
      }
      if (changes(outer, inner)) return [outer]
      const holds = outer.type === 'MemberExpression' && outer.object === inner
      if (!holds && !/Pattern$|^RestElement$/.test(outer.type)) break
      inner = outer
    }
    return []
  }
}

/** Whether a node stores something in its child, as `=`, `++` and `push` do. */
function changes(node: AnyNode, child: AnyNode): boolean {
  if (node.type === 'VariableDeclarator') return node.id === child
  if (node.type === 'AssignmentExpression') return node.left === child
  if (node.type === 'CallExpression') return node.callee === child && methodOf(node) !== undefined
  return node.type === 'UpdateExpression'
}

/** The `push` of `list.push(1)`. */
export function methodOf(node: AnyNode): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { property } = node.callee
  return property.type === 'Identifier' ? property.name : undefined
}

/** The part of a node that decides whether, or how often, the rest of it runs. */
function deciderOf(node: AnyNode): AnyNode | undefined {
  if ('test' in node) return node.test ?? undefined
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') return node.right
  if (node.type === 'SwitchStatement') return node.discriminant
  return undefined
}
