import type { AnyNode, BlockStatement, CallExpression, LabeledStatement } from 'acorn'
import MagicString from 'magic-string'
import type { Command } from '../../games/kit/course'
import type { Span } from '../../shared/programs'
import { spanOf } from './finding'
import { isLoop, isStatement, type Loop, type Tree } from './tree'

const MAX_VARIABLES = 12
/** Getters for every line of a huge program would take QuickJS seconds to compile. */
const MAX_WATCHED_SITES = 1000

/** The site of a step that belongs to no statement. */
export const NO_SITE = -1

/** A program that reports its steps to the hooks of `sandbox/guest.ts`. */
export interface Script {
  /** An async function that takes the hooks. */
  readonly code: string
  /** The places that the hooks refer to by number. They are the same with or without `traced`. */
  readonly sites: readonly Span[]
}

/** A traced script also shows the hooks its variables. */
export function instrument(tree: Tree, commands: readonly Command[], traced: boolean): Script {
  let hooks = '$hooks'
  while (tree.text.includes(hooks)) hooks += '$'
  const code = new MagicString(tree.text)
  const sites: Span[] = []
  const siteFor = (span: Span) => sites.push(span) - 1

  // Nodes come innermost first, so each wrapping goes outside the ones before it.
  const wrap = ({ start, end }: AnyNode, before: string, after = '') =>
    code.prependRight(start, before).appendLeft(end, after)

  /** A getter for each variable, since one that is not ready yet throws when it is read. */
  function gettersAt(site: number, node: AnyNode): string {
    const names = site < MAX_WATCHED_SITES ? tree.variablesAt(node, MAX_VARIABLES) : []
    return `[${names.map((name) => `['${name}',()=>${name}]`).join()}]`
  }

  const hook = (name: 'step' | 'round', site: number, node: AnyNode) =>
    `${hooks}.${name}(${site}${traced ? `,${hooks}.watching&&${gettersAt(site, node)}` : ''})`

  /** An action shows its variables even when the steps that led to it are not watched. */
  function watchCall(call: CallExpression): void {
    const command = commands.find(({ name }) => name === tree.textOf(call.callee))
    if (!command) return
    const site = siteFor(spanOf(call))
    const shows = traced && command.kind === 'action'
    const getters = shows ? `,!${hooks}.watching&&${gettersAt(site, call)}` : ''
    wrap(call.callee, `${hooks}.at(${site},`, `${getters})`)
  }

  function putBefore(statement: AnyNode, call: string): void {
    const parent = tree.parentOf(statement)
    if (parent?.type === 'LabeledStatement') return void labelled.set(parent, call)
    const inList = /^(Program|BlockStatement|SwitchCase|StaticBlock)$/.test(parent?.type ?? '')
    if (inList) wrap(statement, `${call};`)
    else wrap(statement, `{${call};`, '}')
  }
  /** A label must stay next to its loop, so the hook goes before the label. */
  const labelled = new Map<AnyNode, string>()

  function watchLoop(loop: Loop): void {
    const site = siteFor(headOf(loop))
    const round = hook('round', site, loop)
    if ('test' in loop && loop.test) wrap(loop.test, `(${round},`, ')')
    else wrap(loop.body, `{${round};`, '}')
    // A question that gives the loop its items is asked before any round, so it needs its own step.
    const asks = 'right' in loop && loop.right.type === 'CallExpression'
    putBefore(loop, `${hooks}.enter(${site})${asks ? `;${hook('step', site, loop)}` : ''}`)
  }

  /** An error in an async function that nobody awaits would otherwise go unseen. */
  function watchRejection({ body, end }: BlockStatement): void {
    const first = body.find((each) => !('directive' in each))
    // Inside a block, a function may not share its name as it may at the top of another.
    const sharesName = (each: AnyNode) =>
      each.type === 'FunctionDeclaration' && each.id && tree.variableOf(each.id)?.defs.length !== 1
    if (!first || body.some(sharesName)) return
    code.prependRight(first.start, 'try{')
    code.appendLeft(end - 1, `}catch(error){throw ${hooks}.rejected(error)}`)
  }

  for (const node of tree.nodes) {
    const waiting = labelled.get(node)
    if (waiting) putBefore(node, waiting)
    else if (isLoop(node)) watchLoop(node)
    else if (isStatement(tree, node) && node.type !== 'FunctionDeclaration') {
      putBefore(node, hook('step', siteFor(headOf(node)), node))
    } else if (node.type === 'CallExpression' && tree.isFree(node.callee)) {
      watchCall(node)
    } else if ('async' in node && node.async && node.body.type === 'BlockStatement') {
      watchRejection(node.body)
    }
  }
  continueInnermostLabels(tree, code)
  const end = hook('step', NO_SITE, tree.root)
  return { code: `(async function(${hooks}){${code.toString()}\n;${end}})`, sites }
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
