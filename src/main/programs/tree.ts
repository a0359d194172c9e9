import type { AnyNode, Node, Program } from 'acorn'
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

/** A program's syntax tree, with who contains whom and what each name refers to. */
export class Tree {
  /** Each comes after those inside it. */
  readonly nodes: AnyNode[] = []
  readonly #parents = new Map<AnyNode, AnyNode | undefined>()
  readonly #scopes: ScopeManager
  /** Uses of names that the program does not declare. */
  readonly #free: Set<unknown>

  constructor(
    readonly root: Program,
    readonly text: string,
  ) {
    fullAncestor(root, (node, _, ancestors) => {
      this.nodes.push(node)
      this.#parents.set(node, ancestors.at(-2))
    })
    // The two libraries describe the same ESTree nodes with types of their own.
    this.#scopes = analyze(root as Parameters<typeof analyze>[0], {
      ecmaVersion: 2025,
      nodejsScope: true,
      optimistic: true,
    })
    this.#free = new Set(this.#scopes.globalScope?.through.map(({ identifier }) => identifier))
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node)
  }

  /** Nearest first. */
  *ancestorsOf(node: AnyNode): Generator<AnyNode> {
    for (let outer = this.parentOf(node); outer; outer = this.parentOf(outer)) yield outer
  }

  textOf({ start, end }: Node): string {
    return this.text.slice(start, end)
  }

  isFree(node: AnyNode): boolean {
    return this.#free.has(node)
  }

  get variables(): Scope['variables'] {
    return this.#scopes.scopes.flatMap(({ variables }) => variables)
  }

  /** The names of up to `count` variables that are in scope at a node, nearest first. */
  variablesAt(node: AnyNode, count: number): string[] {
    const names = new Set<string>()
    for (const holder of [node, ...this.ancestorsOf(node)]) {
      const scope = this.#scopes.acquire(holder as Scope['block'], true)
      for (const { name, defs } of scope?.variables ?? []) {
        if (names.size === count) break
        if (defs.some(({ type }) => type !== 'FunctionName' && type !== 'ClassName'))
          names.add(name)
      }
    }
    return [...names]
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
