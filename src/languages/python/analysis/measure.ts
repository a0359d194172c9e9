import { NESTED_LOOP, type Shape } from '../../../games/kit/teaching'
import type { Measures } from '../../../judge/language'
import { Influence } from './influence'
import { calledName, is, within, type Commands, type Node, type Of, type Tree } from './tree'

export function measure(tree: Tree, commands: Commands): Measures {
  const influence = new Influence(tree)
  const nodes = [...influence.reachable]
  const commandAt = (node: Node) =>
    node.site === undefined ? [] : (commands.get(calledName(node) ?? '')?.name ?? [])
  const ideas = Object.entries<Test>(IDEAS).filter(([, test]) =>
    nodes.some((node) => test(node, { tree, influence })),
  )
  const pairs = [...partsOfShapes(tree, influence)].flatMap(([shape, parts]) =>
    [...parts].flatMap(commandAt).map((name) => `${name} in ${shape}`),
  )
  return {
    statements: tree.nodes.reduce((sum, node) => sum + weigh(node), 0),
    features: new Set([
      ...nodes.flatMap(commandAt),
      ...nodes.flatMap((node) => shapesOf(tree, node)),
      ...ideas.map(([idea]) => idea),
      ...pairs,
    ]),
  }
}

/** What Python alone asks for, such as `global` and `import`, is free. So is printing, so that looking for a bug costs no star. */
function weigh(node: Node): number {
  if (is(node, 'comprehension')) return 1
  if (
    node.site === undefined ||
    is(node, 'Call', 'Global', 'Nonlocal', 'Import', 'ImportFrom', 'Pass')
  )
    return 0
  if (!is(node, 'Expr')) return 1
  const { value } = node
  if (calledName(value) === 'print' || is(value, 'Constant')) return 0
  // Commas can join any number of commands into what Python calls one statement.
  return is(value, 'Tuple', 'List') ? value.children.length : 1
}

function shapesOf(tree: Tree, node: Node): Shape[] {
  if (is(node, 'While')) return ['while']
  if (!is(node, 'If')) return []
  const [other] = node.orelse
  return other ? ['if', tree.isElif(other) ? 'else if' : 'else'] : ['if']
}

/** A node is in a shape if it is written there, or in a function that is called from there. */
function partsOfShapes(tree: Tree, influence: Influence): Map<Shape, Set<Node>> {
  const inside = new Map<Shape, Set<Node>>()
  for (const node of influence.reachable) {
    const shapes: Shape[] = is(node, 'For')
      ? [counts(node) ? 'for' : 'for of']
      : is(node, 'FunctionDef')
        ? ['function']
        : shapesOf(tree, node)
    for (const shape of shapes) inside.set(shape, (inside.get(shape) ?? new Set<Node>()).add(node))
  }
  for (const nodes of inside.values()) {
    for (const node of nodes) {
      for (const part of [...node.children, influence.functionUsedAt(node)]) {
        if (part && influence.reachable.has(part)) nodes.add(part)
      }
    }
  }
  return inside
}

interface Analysis {
  readonly tree: Tree
  readonly influence: Influence
}

type Test = (node: Node, analysis: Analysis) => boolean

/** A loop over a `range` is Python's counting loop, and any other goes through a list. */
const counts = (loop: Of<'For'>) => calledName(loop.iter) === 'range'

/** Such as `for i in range(1)`. */
function goesRoundOnceAtMost(loop: Node): boolean {
  if (!is(loop, 'For') || !counts(loop) || !is(loop.iter, 'Call')) return false
  const [first = NaN, second] = loop.iter.args.map((end) =>
    is(end, 'Constant') ? Number(end.value) : NaN,
  )
  return Math.abs(first - (second ?? 0)) <= 1
}

const matters: Test = (name, { tree, influence }) => {
  const variable = tree.variableOf(name)
  return variable !== undefined && influence.variables.has(variable)
}

const repeats: Test = (node, { influence }) =>
  is(node, 'For', 'While') &&
  node.body.some((line) => influence.acting.has(line)) &&
  !goesRoundOnceAtMost(node)

/** The inner loop may be in a function that the outer one calls. */
function nestsLoops(analysis: Analysis): boolean {
  const outward = (node: Node) =>
    is(node, 'FunctionDef') ? analysis.influence.usesOf(node) : (node.parent ?? [])
  const loops = new Set(analysis.tree.nodes.filter((node) => repeats(node, analysis)))
  const around = new Set([...loops].flatMap(outward))
  for (const node of around) {
    if (loops.has(node)) return true
    for (const outer of [node].flatMap(outward)) around.add(outer)
  }
  return false
}

const joinsWith =
  (op: string): Test =>
  (node, { tree, influence }) => {
    if (!is(node, 'BoolOp') || node.op !== op || !influence.valued.has(node)) return false
    const questions = node.children.filter((child) => !is(child, 'Constant'))
    return new Set(questions.map((question) => tree.textOf(question))).size > 1
  }

const walksList: Test = (node, analysis) =>
  is(node, 'For') &&
  !counts(node) &&
  repeats(node, analysis) &&
  within(node.target).some((name) => matters(name, analysis))

const methodOf = (node: Node) =>
  is(node, 'Call') && is(node.func, 'Attribute') ? node.func.attr : undefined

/** Each holds only for a node that has a say in what the program does. */
const IDEAS = {
  for: (node, analysis) => is(node, 'For') && counts(node) && repeats(node, analysis),
  [NESTED_LOOP]: (node, analysis) => is(node, 'Module') && nestsLoops(analysis),
  function: (node, { influence }) => is(node, 'FunctionDef') && influence.acting.has(node),
  parameter: (node, analysis) =>
    is(node, 'arg') && matters(node, analysis) && analysis.influence.valuesFor(node).length > 0,
  '&&': joinsWith('And'),
  '||': joinsWith('Or'),
  let: (node, { influence }) => is(node, 'Assign', 'AnnAssign') && influence.valued.has(node),
  '++'(node, { tree, influence }) {
    if (!influence.valued.has(node) || !is(node, 'Assign', 'AugAssign')) return false
    if (is(node, 'AugAssign')) return true
    const stored = node.targets.map((target) => tree.textOf(target))
    return within(node.value).some((part) => stored.includes(tree.textOf(part)))
  },
  return: (node, { influence }) =>
    is(node, 'Return') && node.value !== null && influence.valued.has(node),
  array: (node, analysis) =>
    walksList(node, analysis) ||
    (analysis.influence.valued.has(node) &&
      (is(node, 'Subscript', 'comprehension') || methodOf(node) === 'pop')),
  'for of': walksList,
  push: (node, { influence }) => methodOf(node) === 'append' && influence.valued.has(node),
} satisfies Partial<Record<Shape | typeof NESTED_LOOP, Test>>
