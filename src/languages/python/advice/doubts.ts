import {
  editing,
  indentAt,
  insertion,
  quote,
  replacing,
  replacingAll,
  type Finding,
} from '../../../judge/advice/finding'
import {
  calledName,
  enclosing,
  is,
  isCalled,
  isRead,
  nameOf,
  parametersOf,
  placeOfName,
  spanOf,
  within,
  type Node,
  type Reading,
} from '../analysis/tree'
import { declaringGlobal, indentStep } from './lines'

/** Each knows one mistake that Python accepts. Several findings are other ways to mend the same thing. */
type Check = (node: Node, reading: Reading) => Finding | Finding[] | undefined

const commandAt = (name: Node, { tree, commands }: Reading) =>
  is(name, 'Name') && !tree.variableOf(name) ? commands.get(name.id) : undefined

/** Whether only the truth of a value is used. */
function isAsked(node: Node): boolean {
  const { parent } = node
  if (is(parent, 'If', 'While', 'IfExp')) return parent.test === node
  return (is(parent, 'UnaryOp') && parent.op === 'Not') || (is(parent, 'BoolOp') && isAsked(parent))
}

/** A command or a function that is named, and not called, where `isDoubtful` holds. */
const notCalled =
  (isDoubtful: (name: Node) => boolean): Check =>
  (node, reading) => {
    if (!isRead(node) || !isDoubtful(node)) return undefined
    if (!commandAt(node, reading) && !reading.tree.functionOf(node)) return undefined
    const call = `${node.id}()`
    const message = `${quote(node.id)} does nothing without round brackets after it. Write ${quote(call)}.`
    return { ...spanOf(node), message, fix: replacing(node, call, 'Add `()`') }
  }

const missingBrackets = notCalled(
  (name) => isAsked(name) || is(name.parent, 'Expr', 'Compare', 'BinOp', 'Subscript', 'For'),
)

/** A function may rightly be stored or handed on, but more often its answer was meant. */
const storedUncalled = notCalled(
  (name) => is(name.parent, 'Assign', 'Return', 'Call') && !isCalled(name),
)

/** Such as `move_right(3)` and `move_right() * 3`. */
const countedCommand: Check = (node, reading) => {
  if (!is(node, 'Expr')) return undefined
  const { tree } = reading
  const isProduct = is(node.value, 'BinOp') && node.value.op === 'Mult'
  const parts = isProduct ? node.value.children : [node.value]
  const call = parts.find((part) => is(part, 'Call'))
  const count = isProduct ? parts.find((part) => part !== call) : call?.args[0]
  const command = call && commandAt(call.func, reading)
  if (!count || command?.kind !== 'action' || command.parameters > 0) return undefined
  const once = `${calledName(call ?? node) ?? ''}()`
  const head = `for _ in range(${tree.textOf(count)}):`
  const message = `${quote(once)} happens only once, and takes no number. To repeat it, put it under ${quote(head)}.`
  const loop = `${head}\n${indentAt(tree.text, node.from)}${indentStep(tree.text)}${once}`
  return { ...spanOf(node), message, fix: replacing(node, loop, 'Make it a loop') }
}

const misusedCommand: Check = (node, reading) => {
  const command = is(node, 'Call') ? commandAt(node.func, reading) : undefined
  const call = quote(`${calledName(node) ?? ''}()`)
  if (command?.kind === 'question' && is(node.parent, 'Expr')) {
    return {
      ...spanOf(node),
      message: `${call} only asks a question. Put it in an \`if\` or a \`while\` to use the answer.`,
    }
  }
  if (command?.kind !== 'action' || !isAsked(node)) return undefined
  return {
    ...spanOf(node),
    message: `${call} does something, and gives no answer. An \`if\` or a \`while\` needs a question.`,
  }
}

/** Such as `steps == 0`, `steps + 1` and `++steps`, as lines of their own. */
const storesNothing: Check = (node, { tree }) => {
  if (!is(node, 'Expr')) return undefined
  const { value } = node
  const [left, right] = value.children
  const storing = (message: string, line: string) => ({
    ...spanOf(node),
    message: `${message} Write ${quote(line)}.`,
    fix: replacing(node, line),
  })
  if (/^\+\+\w+$/.test(tree.textOf(node)))
    return storing('Python has no `++`.', `${tree.textOf(node).slice(2)} += 1`)
  if (!is(left, 'Name') || !right) return undefined
  if (is(value, 'Compare') && value.ops.join() === 'Eq') {
    return storing(
      '`==` only compares, and one `=` stores a value.',
      `${left.id} = ${tree.textOf(right)}`,
    )
  }
  if (!is(value, 'BinOp') || !['Add', 'Sub'].includes(value.op)) return undefined
  return storing(
    'This works out a sum, but does not store it.',
    `${left.id} ${value.op === 'Add' ? '+' : '-'}= ${tree.textOf(right)}`,
  )
}

const signsSwapped: Check = (node, { tree }) => {
  if (!is(node, 'Assign') || !tree.text.startsWith('=+', node.value.from - 1)) return undefined
  const span = { from: node.value.from - 1, to: node.value.from + 1 }
  return {
    ...span,
    message: '`=+` is the wrong way round. To add to a variable, write `+=`.',
    fix: replacing(span, '+='),
  }
}

/** Such as `shirt == 4 or 7`, which is always true. */
const halfAComparison: Check = (node, { tree }) => {
  const [first, second] = node.children
  if (
    !is(node, 'BoolOp') ||
    !is(first, 'Compare') ||
    !is(second, 'Constant') ||
    typeof second.value === 'boolean'
  )
    return undefined
  const whole = tree.text.slice(first.from, first.children.at(-1)?.from) + tree.textOf(second)
  const message = `Each side of an \`and\` or an \`or\` is a whole question. Write ${quote(whole)}.`
  return { ...spanOf(second), message, fix: replacing(second, whole) }
}

const quotedAnswer: Check = (node) => {
  if (
    !is(node, 'Constant') ||
    !is(node.parent, 'Compare') ||
    !/^(true|false)$/i.test(String(node.value))
  )
    return undefined
  if (typeof node.value !== 'string') return undefined
  const answer = /^t/i.test(node.value) ? 'True' : 'False'
  return {
    ...spanOf(node),
    message: `An answer is not text. Write \`${answer}\`, with no quotes.`,
    fix: replacing(node, answer),
  }
}

const appendMisused: Check = (node, { tree }) => {
  if (
    is(node, 'Expr') &&
    is(node.value, 'Subscript') &&
    /\.append$/.test(tree.textOf(node.value.value))
  ) {
    const span = { from: node.value.value.to, to: node.to }
    const fix = replacing(span, `(${tree.textOf(span).slice(1, -1)})`)
    return { ...span, message: '`append` takes its value between round brackets.', fix }
  }
  if (
    !is(node, 'Assign') ||
    !is(node.value, 'Call') ||
    !is(node.value.func, 'Attribute') ||
    node.value.func.attr !== 'append'
  )
    return undefined
  const span = { from: node.from, to: node.value.from }
  const message = '`append` changes the list itself, and gives nothing back to store.'
  return {
    ...span,
    message,
    fix: replacing(span, '', `Take out ${quote(tree.textOf(span).trim())}`),
  }
}

/** A function, a variable or a parameter has taken a command's name. */
const hidesCommand: Check = (node, { tree, commands }) => {
  const name = nameOf(node) ?? ''
  const { mentions = [] } = tree.variableOf(node) ?? {}
  if (!commands.has(name) || mentions.find((mention) => !isRead(mention)) !== node) return undefined
  const place = (mention: Node) => placeOfName(tree.text, mention, name)
  const message = `${quote(name)} is a command already, and this takes its name, so the command cannot be used. Choose another name.`
  const renaming = (own: readonly Node[]) => ({
    ...place(node),
    governs: spanOf(tree.root),
    message,
    fix: replacingAll(own.map(place), `my_${name}`, `Call yours ${quote(`my_${name}`)}`),
  })
  if (!is(node, 'FunctionDef')) return renaming(mentions.filter((mention) => !isCalled(mention)))
  // Which calls meant the function, and which the command? Each likely answer is tried.
  const fits = ({ parent }: Node) =>
    is(parent, 'Call') && parent.args.length === parametersOf(node).length
  const calls = mentions.filter((mention) => mention.from >= node.to && fits(mention))
  const fewer = calls.length <= MAX_CALLS_TO_SORT ? subsetsOf(calls) : [calls]
  return fewer.map((own) => renaming([node, ...own]))
}

const MAX_CALLS_TO_SORT = 5

/** The largest come first. */
const subsetsOf = (nodes: readonly Node[]): Node[][] =>
  nodes
    .reduce<Node[][]>(
      (subsets, node) => subsets.flatMap((subset) => [[...subset, node], subset]),
      [[]],
    )
    .sort((a, b) => b.length - a.length)

/** A function stores in a name of its own, where the one outside was meant. */
const storesInItsOwn: Check = (node, { tree }) => {
  const variable = tree.variableOf(node)
  if (
    !is(variable?.scope, 'FunctionDef') ||
    variable.mentions[0] !== node ||
    !is(node.parent, 'Assign')
  )
    return undefined
  const { name, scope } = variable
  if (!tree.variables.some((other) => other.name === name && other.scope === tree.root))
    return undefined
  const line = quote(`global ${name}`)
  const message = `This makes a new ${quote(name)} that exists only inside the function. To change the one outside, begin the function with ${line}.`
  return {
    ...spanOf(node),
    message,
    fix: editing(`Add ${line}`, [declaringGlobal(tree.text, scope, name)]),
  }
}

const counterNeverChanges: Check = (node, { tree }) => {
  if (!is(node, 'While') || !is(node.test, 'Compare') || !/^Lt/.test(node.test.ops.join()))
    return undefined
  const [counter] = node.test.children
  const variable = counter && tree.variableOf(counter)
  const last = node.body.at(-1)
  if (
    !variable ||
    !last ||
    within(node).some((part) => tree.variableOf(part) === variable && !isRead(part))
  )
    return undefined
  const line = `${variable.name} += 1`
  const message = `Nothing in this loop changes ${quote(variable.name)}. Does it need ${quote(line)}?`
  const added = insertion(last.to, `\n${indentAt(tree.text, last.from)}${line}`)
  return { ...spanOf(counter), message, fix: editing(`Add ${quote(line)}`, [added]) }
}

/** Each waits for one thing, and meanwhile the other can come back. */
const twoWaitingLoops: Check = (node, { tree }) => {
  const waits = (loop: Node | undefined) =>
    is(loop, 'While') && loop.body.map((line) => tree.textOf(line)).join() === 'wait()'
  const siblings = waits(node) ? (node.parent?.children ?? []) : []
  const next = siblings[siblings.indexOf(node) + 1]
  if (!is(node, 'While') || !is(next, 'While') || !waits(next)) return undefined
  const message =
    'While the second loop waits, the first thing can come back. One loop must ask both questions, with `or`.'
  return {
    ...tree.headOf(node),
    message,
    fix: replacing({ from: node.test.to, to: next.test.from }, ' or ', 'Join the loops'),
  }
}

/** Valid Python that seldom means what a learner thinks. A node gets the first that finds something. */
const WARNINGS = [
  missingBrackets,
  countedCommand,
  misusedCommand,
  storesNothing,
  signsSwapped,
  halfAComparison,
  quotedAnswer,
  appendMisused,
]

/** These are often meant, so they get no note. They are mentioned only as the cause of a failure. */
const SUSPICIONS = [
  hidesCommand,
  storedUncalled,
  storesInItsOwn,
  counterNeverChanges,
  twoWaitingLoops,
]

/** Enough to explain a failure, and few enough that a huge program is checked quickly. */
const MAX_DOUBTS = 20

function findWith(checks: readonly Check[], reading: Reading): Finding[] {
  const doubts: Finding[][] = []
  for (const node of reading.tree.nodes) {
    for (const check of checks) {
      const found = check(node, reading)
      if (!found) continue
      const isStatement = node.site !== undefined && !is(node, 'Call')
      const statement = isStatement
        ? node
        : enclosing(node, 'Expr', 'Assign', 'Return', 'If', 'While', 'For')
      doubts.push(
        [found].flat().map((finding) => ({ governs: spanOf(statement ?? node), ...finding })),
      )
      break
    }
    if (doubts.length === MAX_DOUBTS) break
  }
  return doubts.flat()
}

export const findWarnings = (reading: Reading): Finding[] => findWith(WARNINGS, reading)
export const findSuspicions = (reading: Reading): Finding[] => findWith(SUSPICIONS, reading)
