import {
  enclosing,
  is,
  isCalled,
  isRead,
  parametersOf,
  type Node,
  type Tree,
  type Variable,
} from './tree'

const isJump = (node: Node) => is(node, 'Return', 'Break', 'Continue')

/**
 * Which parts of a program have a say in the commands that it gives. It works back from each
 * command, to the loops and functions round it and the values that those depend on.
 */
export class Influence {
  /** Nodes that may run: not in a function that is never used, after a jump or under `if False`. */
  readonly reachable = new Set<Node>()
  /** Nodes that do something that matters. */
  readonly acting = new Set<Node>()
  /** Nodes whose value matters. */
  readonly valued = new Set<Node>()
  readonly variables = new Set<Variable>()
  /** The `return`s of each function, and the `break`s and `continue`s of each loop. */
  readonly #jumps = new Map<Node | undefined, Node[]>()
  /** In place of recursion, which a long chain of variables would overflow. */
  readonly #work: (() => void)[] = []

  constructor(private readonly tree: Tree) {
    for (const node of this.reachable.add(tree.root)) {
      const used = this.functionUsedAt(node)
      if (used) this.reachable.add(used)
      for (const child of childrenThatRun(node)) this.reachable.add(child)
      if (isJump(node)) {
        const left = is(node, 'Return')
          ? enclosing(node, 'FunctionDef')
          : enclosing(node, 'For', 'While')
        const jumps = this.#jumps.get(left) ?? []
        jumps.push(node)
        this.#jumps.set(left, jumps)
      } else if (is(node, 'Call') && node.site !== undefined) {
        this.#act(node)
        for (const value of node.children) this.#value(value)
      }
    }
    for (const job of this.#work) job()
  }

  /** The learner's own function that a name calls or hands on. */
  functionUsedAt(name: Node): Node | undefined {
    return isRead(name) && !is(name.parent, 'Expr') ? this.tree.functionOf(name) : undefined
  }

  /** Where a function is called or handed on, by its name. */
  usesOf(own: Node): Node[] {
    return this.#mentionsOf(this.tree.variableOf(own)).filter(isRead)
  }

  /** What the calls of a function give for one of its parameters. */
  valuesFor(parameter: Node): Node[] {
    const own = enclosing(parameter, 'FunctionDef', 'Lambda')
    const index = own ? parametersOf(own).indexOf(parameter) : -1
    return (own ? this.usesOf(own) : []).flatMap(({ parent: call }) => {
      if (!is(call, 'Call')) return []
      // A value that is given by name may be for any parameter.
      return call.args[index] ?? call.children.slice(1 + call.args.length)
    })
  }

  #mentionsOf(variable: Variable | undefined): Node[] {
    return variable?.mentions.filter((node) => this.reachable.has(node)) ?? []
  }

  #once<Item>(done: Set<Item>, item: Item, job: () => void): void {
    if (done.has(item)) return
    done.add(item)
    this.#work.push(job)
  }

  #act(node: Node): void {
    this.#once(this.acting, node, () => {
      for (const jump of this.#jumps.get(node) ?? []) this.#act(jump)
      const { parent } = node
      if (!parent) return
      if (is(node, 'FunctionDef') && !is(parent, 'ClassDef'))
        return this.usesOf(node).forEach((use) => this.#act(use))
      const decider = is(parent, 'If', 'While', 'IfExp')
        ? parent.test
        : is(parent, 'For')
          ? parent.iter
          : undefined
      // A question that is asked does not make its `if` or its loop matter.
      if (decider === node) return
      if (decider) this.#value(decider)
      for (const part of parent.children) if (is(part, 'comprehension')) this.#value(part)
      this.#act(parent)
    })
  }

  #value(node: Node): void {
    this.#once(this.valued, node, () => {
      const variable = this.tree.variableOf(
        is(node, 'Call') && this.tree.functionOf(node.func) ? node.func : node,
      )
      if (variable) return this.#need(variable)
      for (const child of node.children) this.#value(child)
    })
  }

  #need(variable: Variable): void {
    this.#once(this.variables, variable, () => {
      for (const source of this.#mentionsOf(variable).flatMap((mention) =>
        this.#sourcesAt(mention),
      )) {
        this.#value(source)
        this.#act(source)
      }
    })
  }

  /** What gives a variable a value at one of its mentions. */
  #sourcesAt(mention: Node): readonly Node[] {
    if (is(mention, 'FunctionDef')) return this.#jumps.get(mention) ?? []
    if (is(mention, 'arg')) return this.valuesFor(mention)
    let inner = mention
    while (
      is(inner.parent, 'Tuple', 'List') ||
      (is(inner.parent, 'Subscript', 'Attribute') && inner.parent.value === inner)
    ) {
      inner = inner.parent
    }
    const { parent } = inner
    if (!parent) return []
    if (is(inner, 'Attribute') && isCalled(inner)) return [parent]
    if (!('ctx' in inner) || inner.ctx !== 'Store') return []
    return [is(parent, 'For') ? parent.iter : parent]
  }
}

function childrenThatRun(node: Node): Node[] {
  const skipped = new Set<Node>()
  if (is(node, 'If', 'While') && is(node.test, 'Constant')) {
    for (const line of node.test.value ? node.orelse : node.body) skipped.add(line)
  }
  for (const lines of blocksOf(node)) {
    const jump = lines.findIndex(isJump)
    if (jump >= 0) for (const line of lines.slice(jump + 1)) skipped.add(line)
  }
  // A function runs only where it is used. A method has no name of its own to show that.
  const waits = (child: Node) => is(child, 'FunctionDef') && !is(node, 'ClassDef')
  return node.children.filter((child) => !skipped.has(child) && !waits(child))
}

export const blocksOf = (node: Node): (readonly Node[])[] =>
  is(node, 'If', 'While', 'For')
    ? [node.body, node.orelse]
    : is(node, 'Module', 'FunctionDef')
      ? [node.body]
      : []
