import type { AnyNode, BlockStatement, Node, Program } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import { analyze, type Scope, type ScopeManager } from 'eslint-scope'

const LOOPS = [
  'WhileStatement',
  'DoWhileStatement',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
] as const
export type Loop = Extract<AnyNode, { type: (typeof LOOPS)[number] }>

export const isLoop = (node: AnyNode): node is Loop => LOOPS.some((type) => type === node.type)

export const isStatementList = (node?: AnyNode): node is BlockStatement | Program =>
  node?.type === 'BlockStatement' || node?.type === 'Program'

export type Variable = Scope['variables'][number]

const holdsValue = ({ defs }: Variable): boolean =>
  defs.some(({ type }) => type !== 'FunctionName' && type !== 'ClassName')

/** A program's syntax tree, with who contains whom and what each name refers to. */
export class Tree {
  /** Each comes after those inside it. */
  readonly nodes: AnyNode[] = []
  readonly #parents = new Map<AnyNode, AnyNode | undefined>()
  readonly #children = new Map<AnyNode | undefined, AnyNode[]>()
  readonly #next = new Map<AnyNode | undefined, AnyNode>()
  readonly #scopes: ScopeManager
  /** Uses of names that the program does not declare. */
  readonly #free: Set<unknown>
  readonly #variables = new Map<unknown, Variable>()
  readonly #reads = new Set<unknown>()
  readonly #names = new Map<Scope, readonly string[]>()
  readonly #enclosing = new Map<unknown, Map<AnyNode, AnyNode | undefined>>()

  constructor(
    readonly root: Program,
    readonly text: string,
  ) {
    fullAncestor(root, (node, _, ancestors) => {
      this.nodes.push(node)
      const parent = ancestors.at(-2)
      this.#parents.set(node, parent)
      const siblings = this.#children.get(parent) ?? []
      this.#next.set(siblings.at(-1), node)
      siblings.push(node)
      this.#children.set(parent, siblings)
    })
    // The two libraries describe the same ESTree nodes with types of their own.
    this.#scopes = analyze(root as Parameters<typeof analyze>[0], {
      ecmaVersion: 2025,
      nodejsScope: true,
      optimistic: true,
    })
    this.#free = new Set(this.#scopes.globalScope?.through.map(({ identifier }) => identifier))
    for (const variable of this.variables) {
      for (const name of this.mentionsOf(variable)) this.#variables.set(name, variable)
      for (const use of variable.references) if (use.isRead()) this.#reads.add(use.identifier)
    }
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node)
  }

  childrenOf(node: AnyNode): readonly AnyNode[] {
    return this.#children.get(node) ?? []
  }

  /** The node after this one in the same parent. */
  nextTo(node: AnyNode): AnyNode | undefined {
    return this.#next.get(node)
  }

  /** Nearest first. */
  *ancestorsOf(node: AnyNode): Generator<AnyNode> {
    for (let outer = this.parentOf(node); outer; outer = this.parentOf(outer)) yield outer
  }

  /** The nearest node round this one that passes a test. Answers are kept for each test, so pass a constant. */
  enclosing(node: AnyNode, test: (outer: AnyNode) => boolean): AnyNode | undefined {
    let known = this.#enclosing.get(test)
    if (!known) {
      this.#enclosing.set(test, (known = new Map<AnyNode, AnyNode | undefined>()))
      for (const outer of this.nodes.toReversed()) {
        const nearest = test(outer) ? outer : known.get(outer)
        for (const child of this.childrenOf(outer)) known.set(child, nearest)
      }
    }
    return known.get(node)
  }

  /** A node and all that is in it. */
  within(node: AnyNode): AnyNode[] {
    const nodes = [node]
    for (const outer of nodes) for (const child of this.childrenOf(outer)) nodes.push(child)
    return nodes
  }

  textOf({ start, end }: Node): string {
    return this.text.slice(start, end)
  }

  isFree(node: AnyNode): boolean {
    return this.#free.has(node)
  }

  /** What a name refers to, if the program declares it. */
  variableOf(node: AnyNode): Variable | undefined {
    return this.#variables.get(node)
  }

  /** Whether a name is there for its variable's value, and not only to make or set it. */
  isRead(node: AnyNode): boolean {
    return this.#reads.has(node)
  }

  mentionsOf({ identifiers, references }: Variable): AnyNode[] {
    return [...identifiers, ...references.map(({ identifier }) => identifier)] as AnyNode[]
  }

  get variables(): Variable[] {
    return this.#scopes.scopes.flatMap(({ variables }) => variables)
  }

  /** The names of up to `count` variables that are in scope at a node, nearest first. */
  variablesAt(node: AnyNode, count: number): string[] {
    const names = new Set<string>()
    let holder: AnyNode | undefined = node
    for (; holder; holder = this.enclosing(holder, this.#holdsVariables)) {
      for (const name of this.#namesIn(holder)) {
        if (names.size === count) return [...names]
        names.add(name)
      }
    }
    return [...names]
  }

  readonly #holdsVariables = (node: AnyNode): boolean => this.#namesIn(node).length > 0

  #namesIn(holder: AnyNode): readonly string[] {
    const scope = this.#scopes.acquire(holder as Scope['block'], true)
    if (!scope) return []
    const names =
      this.#names.get(scope) ?? scope.variables.filter(holdsValue).map(({ name }) => name)
    this.#names.set(scope, names)
    return names
  }
}

/** Whether a node is a statement that a learner would count, and that the debugger stops at. */
export function isStatement(tree: Tree, node: AnyNode): boolean {
  if (node.type === 'VariableDeclaration') {
    const parent = tree.parentOf(node)
    return !(parent && isLoop(parent) && parent.body !== node)
  }
  if (node.type === 'ExpressionStatement') return node.directive === undefined
  const wrappers = ['BlockStatement', 'EmptyStatement', 'LabeledStatement']
  return /(Statement|Declaration)$/.test(node.type) && !wrappers.includes(node.type)
}
