import type { AnyNode, BlockStatement, CallExpression, LabeledStatement } from 'acorn'
import MagicString from 'magic-string'
import type { Command } from '../../../games/kit/course'
import { NO_SITE } from '../../../judge/footprints'
import type { Span } from '../../../shared/programs'
import { spanOf } from '../../../judge/advice/finding'
import { isLoop, isStatement, type Loop, type Tree } from '../analysis/tree'

const MAX_VARIABLES = 12
/** Getters for every line of a huge program would take QuickJS seconds to compile. */
const MAX_WATCHED_SITES = 1000

/** A program that counts its own steps, and calls the hooks of `guest.ts`. */
export interface Script {
  /** A function that takes the hooks and the two lists of `Footprints`, and gives a `Counted`. */
  readonly code: string
  /** The places that the hooks refer to by number. They are the same with or without `traced`. */
  readonly sites: readonly Span[]
}

/** A traced script also shows the hooks its variables. */
export function instrument(tree: Tree, commands: readonly Command[], traced: boolean): Script {
  // No name of the program's can begin with this.
  let $ = '$own'
  for (let tries = 0; tree.text.includes($); tries++) $ = `$own${tries}_`
  const code = new MagicString(tree.text)
  const sites: Span[] = []
  const siteNumbers = new Map<AnyNode, number>()
  const statements = statementsAround(tree)

  function siteOf(node: AnyNode): number {
    const site = siteNumbers.get(node) ?? sites.push(headOf(node)) - 1
    siteNumbers.set(node, site)
    return site
  }

  // Nodes come innermost first, so each wrapping goes outside the ones before it.
  const wrap = ({ start, end }: AnyNode, before: string, after = '') =>
    code.prependRight(start, before).appendLeft(end, after)

  /** A getter for each variable, since one that is not ready yet throws when it is read. */
  function gettersAt(site: number, node: AnyNode): string {
    if (!traced) return ''
    const names = site < MAX_WATCHED_SITES ? tree.variablesAt(node, MAX_VARIABLES) : []
    return `,[${names.map((name) => `['${name}',()=>${name}]`).join()}]`
  }

  /** A call costs several times what the rest does, so none is made until the host wants a word. */
  function step(node: AnyNode, site = siteOf(node)): string {
    const count = `(${$}reached[${$}site=${site}]=++${$}steps)`
    return `${count}>${$}quiet&&${$}hooks.step(${site}${gettersAt(site, node)})`
  }
  /** An `if` cannot be taken for the rest of a line before it that has no semicolon. */
  const stepStatement = (node: AnyNode, site?: number) => `if(${step(node, site)});`

  function watchCall(call: CallExpression): void {
    const command =
      tree.isFree(call.callee) && commands.find(({ name }) => name === tree.textOf(call.callee))
    if (!command) return watchReturn(call)
    const site = siteOf(call)
    // An action shows its variables even when the steps that led to it are not watched.
    const getters = command.kind === 'action' ? gettersAt(site, call) : ''
    wrap(call.callee, `${$}hooks.at(${site},`, `${getters})`)
  }

  /** What goes wrong after a function has answered belongs to the line that called it. */
  function watchReturn(call: CallExpression): void {
    const statement = statements.get(call)
    // Brackets round a part of `a?.b().c` would change what it means.
    if (!statement || statement === tree.parentOf(call) || tree.textOf(call).includes('?.')) return
    wrap(call, `(${$}value=`, `,${$}site=${siteOf(statement)},${$}value)`)
  }

  /** A label must stay next to its statement, so anything else goes round the label. */
  function wrapStatement(statement: AnyNode, before: string, after = ''): void {
    const parent = tree.parentOf(statement)
    if (parent?.type === 'LabeledStatement') return void labelled.set(parent, [before, after])
    const inList = /^(Program|BlockStatement|SwitchCase|StaticBlock)$/.test(parent?.type ?? '')
    if (inList) wrap(statement, before, after)
    else wrap(statement, `{${before}`, `${after}}`)
  }
  const labelled = new Map<AnyNode, readonly [before: string, after: string]>()

  function watchLoop(loop: Loop): void {
    if ('test' in loop && loop.test) wrap(loop.test, `(${step(loop)},`, ')')
    else wrap(loop.body, `{${stepStatement(loop)}`, '}')
    const site = siteOf(loop)
    // A question that gives the loop its items is asked before any round, so it needs its own step.
    const asks = 'right' in loop && loop.right.type === 'CallExpression'
    // Otherwise it is marked as reached, after the last step and before the next.
    const first = asks ? stepStatement(loop) : `${$}reached[${$}site=${site}]=${$}steps+.5;`
    const entered = `${$}entered[${site}]`
    wrapStatement(loop, `try{${entered}=${$}steps+1;${first}`, `}finally{${entered}=0}`)
  }

  /** An error in an async function that nobody awaits would otherwise go unseen. */
  function watchRejection({ body, end }: BlockStatement): void {
    const first = body.find((each) => !('directive' in each))
    // Inside a block, a function may not share its name as it may at the top of another.
    const sharesName = (each: AnyNode) =>
      each.type === 'FunctionDeclaration' && each.id && tree.variableOf(each.id)?.defs.length !== 1
    if (!first || body.some(sharesName)) return
    code.prependRight(first.start, 'try{')
    code.appendLeft(end - 1, `}catch(error){throw ${$}hooks.rejected(error)}`)
  }

  for (const node of tree.nodes) {
    const waiting = labelled.get(node)
    if (waiting) wrapStatement(node, ...waiting)
    else if (isLoop(node)) watchLoop(node)
    // This keeps a long chain of `else if` flat.
    else if (node.type === 'IfStatement') wrap(node.test, `(${step(node)},`, ')')
    else if (isStatement(tree, node) && node.type !== 'FunctionDeclaration') {
      wrapStatement(node, stepStatement(node))
    } else if (node.type === 'CallExpression') {
      watchCall(node)
    } else if ('async' in node && node.async && node.body.type === 'BlockStatement') {
      watchRejection(node.body)
    }
  }
  continueInnermostLabels(tree, code)
  const counted = `{
    site: () => ${$}site,
    steps: () => ${$}steps,
    tellAfter(steps) { ${$}quiet = steps },
    run: async function () {${code.toString()}\n;${stepStatement(tree.root, NO_SITE)}},
  }`
  const counters = `var ${$}site = ${NO_SITE}, ${$}steps = 0, ${$}quiet = 0, ${$}value`
  return {
    code: `((${$}hooks, ${$}reached, ${$}entered) => { ${counters}; return ${counted} })`,
    sites,
  }
}

/** The innermost statement that holds each node. */
function statementsAround(tree: Tree): Map<AnyNode, AnyNode | undefined> {
  const around = new Map<AnyNode, AnyNode | undefined>()
  for (const node of tree.nodes.toReversed()) {
    const parent = tree.parentOf(node)
    around.set(node, parent && (isStatement(tree, parent) ? parent : around.get(parent)))
  }
  return around
}

/** QuickJS lets `continue` name only the label next to its loop, so it is given that one. */
function continueInnermostLabels(tree: Tree, code: MagicString): void {
  for (const node of tree.nodes) {
    if (node.type !== 'ContinueStatement' || !node.label) continue
    const { name, start, end } = node.label
    let target = [...tree.ancestorsOf(node)].find(
      (outer): outer is LabeledStatement =>
        outer.type === 'LabeledStatement' && outer.label.name === name,
    )
    while (target?.body.type === 'LabeledStatement') target = target.body
    if (target) code.update(start, end, target.label.name)
  }
}

/** The part of a statement that is lit while it runs: for one with a body, what comes before. */
export function headOf(node: AnyNode): Span {
  if (node.type === 'DoWhileStatement') return spanOf(node.test)
  if (isLoop(node)) return { from: node.start, to: node.body.start }
  if (node.type === 'IfStatement') return { from: node.start, to: node.consequent.start }
  if (node.type === 'SwitchStatement') return { from: node.start, to: node.discriminant.end }
  if (node.type === 'TryStatement') return { from: node.start, to: node.block.start }
  return spanOf(node)
}
